"""The bot in this process, with a clock that tests can push forward."""

import asyncio
import math
import sqlite3
import time
from contextlib import AsyncExitStack, asynccontextmanager, closing
from email.utils import formatdate
from functools import wraps
from random import Random
from unittest.mock import patch
from uuid import uuid4

from aiohttp import ClientSession
from aiohttp.test_utils import unused_port

from bot.app import running
from bot.chat.updates.double_taps import DOUBLE_TAP_SECONDS
from bot.core.clocks import Clocks
from bot.core.tables.dealer import shuffle
from bot.miniapp.gateway.connection import Connection
from bot.operations.jobs import Jobs
from bot.sandbox import Telegram, serve
from bot.settings import Settings
from storage.ledger import Currency
from tests.bot.story.decks import stacked_deck
from tests.bot.story.pages import Page
from tests.bot.story.people import Person, from_bot, last_text, plain
from tests.bot.story.secrecy import Secrecy

NAMES = ["North", "East", "South", "West", "Fifth", "Sixth", "Seventh", "Eighth"]
SPEEDUP = 500


def one_run_at_a_time(job):
    lock = asyncio.Lock()

    @wraps(job)
    async def run():
        async with lock:
            await job()

    return run


class Stage:
    """A local Telegram with a group in it."""

    def __init__(self, speedup, **options):
        self.telegram = Telegram(speedup=speedup, **options)
        self.speedup = speedup
        self.group = None
        self.restarted = False
        self.pages = []

    async def look(self, seconds=DOUBLE_TAP_SECONDS):
        """The moment in which a person reads a new screen. A tap within it is a double tap."""
        await asyncio.sleep(seconds / self.speedup)

    @asynccontextmanager
    async def instant(self):
        """Where the stage keeps the time, only `look` lets any pass within this."""
        yield

    def person(self, name, language="en"):
        return Person(self, self.telegram.add_user(name, language))

    async def gather(self, names=2, language="en", **kind):
        """People who have all started the bot, in a new group whose admin is the first."""
        names = NAMES[:names] if isinstance(names, int) else names
        people = [self.person(name, language) for name in names]
        users = [person.user for person in people]
        self.group = self.telegram.add_group("Cards", users, admins=users[:1], **kind)
        self.telegram.add_bot(self.group, by=users[0])
        for user in users:
            self.telegram.say(user, user.chat, "/start")
            await self.settle()  # one by one, so that their ids are in this order
        return people

    async def seat(self, people, options="", **how):
        await people[0].say(f"/durak {options}", self.group, **how)
        for person in people[1:]:
            await person.tap("Join", self.group)

    async def connect(self, init_data=None, **more):
        """A socket of the Mini App. It says hello if it has launch data."""
        socket = await self.http.ws_connect(f"{self.app_url}socket", autoping=False)
        self.pages.append(page := Page(self, socket, init_data))
        if init_data is not None:
            await page.send("hello", init_data=init_data, **more)
        return page

    @property
    def last(self):
        return last_text(self.group)

    @property
    def table(self):
        return next(m for m in reversed(from_bot(self.group)) if "Trumps" in m.text or m.photo)

    @property
    def shows(self):
        return plain(self.table.text)

    @property
    def refused_calls(self):
        refused = [c for c in self.telegram.calls if c.status != 200 and not c.injected]
        # A fresh process cannot know what its messages show.
        return [c for c in refused if not (self.restarted and "not modified" in c.description)]

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.database_path)) as connection, connection:
            return connection.execute(query, values).fetchall()

    def calls_to(self, chat, since=0):
        """Those that change what the chat shows."""
        calls = self.telegram.calls[since:]
        return [c for c in calls if c.chat_id == chat.id and not c.method.startswith("get")]


class World(Stage):
    def __init__(
        self,
        folder,
        speedup=SPEEDUP,
        longest_silence=math.inf,
        pictures=False,
        mini_app=False,
        menus=False,
        settings=(),
        **options,
    ):
        super().__init__(speedup, **options)
        self.database_path = folder / "durak.db"
        self.settings = dict(settings)
        if mini_app:
            port = unused_port()
            self.app_url = self.telegram.main_web_app = f"http://127.0.0.1:{port}/"
            self.settings |= {"app_url": self.app_url, "app_port": port}
        self.rng = Random(1)
        self.hands = None
        self.pictures = pictures
        self.menus = menus or mini_app
        """Whether the bot registers its command menus, which takes nine calls at each start."""
        self.secrecy = Secrecy(self.telegram, self.player_id)
        self.expects_refusals = self.expects_errors = False
        self.skipped_seconds = 0
        self.date_header = True
        self.clock_error = 0
        """By how much the machine's wall clock is wrong."""
        self.clocks = Clocks(self._wall_clock, speedup, longest_silence, self._steady_clock)
        self._server, self._bot = AsyncExitStack(), AsyncExitStack()
        self._player_ids = {}
        self._stopped_at = None

    def now(self):
        """The true time, which Telegram tells."""
        return time.time() + self.skipped_seconds

    def _date_header(self):
        return formatdate(self.now(), usegmt=True) if self.date_header else ""

    def _wall_clock(self):
        return self.now() + self.clock_error

    def _steady_clock(self):
        return (self._stopped_at or time.time()) + self.skipped_seconds + self._error_at_start

    @asynccontextmanager
    async def instant(self):
        self._stopped_at = time.time()
        try:
            yield
        finally:
            self._stopped_at = None

    async def __aenter__(self):
        self.url = await self._server.enter_async_context(serve(self.telegram))
        self._server.enter_context(patch("bot.core.tables.dealer.shuffle", self._shuffle))
        self._server.enter_context(
            patch("aiohttp.web_response.rfc822_formatted_time", self._date_header)
        )
        self._server.enter_context(patch("bot.app.Jobs", self._share_jobs))
        self._server.enter_context(
            patch.object(Connection, "send", self._read_first(Connection.send))
        )
        if not self.menus:
            self._server.enter_context(patch("bot.app.register_menus", lambda *_: asyncio.sleep(0)))
        self.http = await self._server.enter_async_context(ClientSession())
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()
        await self._server.aclose()

    async def start(self):
        self._error_at_start = self.clock_error
        settings = Settings(
            _env_file=None,
            bot_token=self.telegram.token,
            bot_api_url=self.url,
            database_path=self.database_path,
            **self.settings,
        )
        self.app = await self._bot.enter_async_context(running(settings, self.clocks, self.rng))
        self.core = self.app.core
        for table in self.core.tables.store.live:  # a restored backup may have revived it
            self.secrecy.note(table)
        self.core.tables.store.watchers.add(self.secrecy.changed)
        self.core.tables.talk.say = self._overheard(self.core.tables.talk.say)
        await self.settle()

    async def stop(self):
        await self._bot.aclose()

    async def restart(self, after=0, **settings):
        await self.stop()
        self.skipped_seconds += after
        self.restarted = True
        self.settings |= settings
        await self.start()

    def restored(self):
        """Ids are handed out again from here on, and the bot has forgotten its later messages."""
        self._player_ids.clear()
        self.expects_refusals = True

    def _share_jobs(self, *schedules):
        """The bot runs its jobs as usual, and `settle` may run them too."""
        schedules = [{one_run_at_a_time(job): s[job] for job in s} for s in schedules]
        self._pulse, self._calendar = schedules
        self._calendar_ran_at = -math.inf
        return Jobs(*schedules)

    def _due_jobs(self):
        """The calendar's jobs have work only after a start or a jump in time."""
        jumped = self.skipped_seconds + self.clock_error
        if abs(jumped - self._calendar_ran_at) < 0.5:
            return [*self._pulse]
        self._calendar_ran_at = jumped
        return [*self._pulse, *self._calendar]

    def _overheard(self, say):
        async def say_and_note(speaker, table_id, words):
            await say(speaker, table_id, words)
            self.secrecy.typed(await self.core.tables.store.get(table_id), words)

        return say_and_note

    def _read_first(self, send):
        async def read_and_send(connection, frame):
            if session := connection._owner._open.get(connection.number):
                self.secrecy.read_frame(frame, session.visitor.player_id)
            await send(connection, frame)

        return read_and_send

    async def open_app(self, person, link=None, **hello):
        """`link` is a table's token."""
        return await self.reconnect(self.telegram.init_data(person.user, link, self.now()), **hello)

    async def reconnect(self, init_data, **hello):
        page = await self.connect(init_data, **hello)
        await page.until(lambda: page.frames or page.close_code)
        await self.settle()
        return page

    def _shuffle(self, lobby, proof):
        """Deals the next game as told, and seats its players in the order of their joining."""
        hands, self.hands = self.hands, None
        if not hands:
            return shuffle(lobby, proof)
        is_deck = isinstance(hands, tuple)
        return lobby.seats, hands if is_deck else stacked_deck(lobby.setup.rules.deck, hands)

    async def gather(self, *arguments, **options):
        """The group's table is text, which tests can read, unless they ask for `pictures`."""
        people = await super().gather(*arguments, **options)
        group = await self.core.people.groups.find(self.group.id)
        await self.core.people.groups.change(group.id, pictures=self.pictures)
        return people

    async def moderator(self):
        person = self.person("Moderator")
        await self.restart(admin_ids={person.user.id})
        await person.say("/start")
        return person

    def money(self, person):
        """Credits and coins."""
        account = f"player:{self.player_id(person.user.id)}"
        held = dict(self.sql("SELECT currency, amount FROM balances WHERE account = ?", account))
        return held.get("credits", 0), held.get("coins", 0)

    def set_money(self, person, credits=None, coins=None):
        """By honest rows of the ledger."""
        account = f"player:{self.player_id(person.user.id)}"
        for currency, wanted, held in zip(
            Currency, (credits, coins), self.money(person), strict=True
        ):
            if wanted not in (None, held):
                way = ("house", account) if wanted > held else (account, "house")
                row = (str(uuid4()), currency, *way, abs(wanted - held))
                self.sql("INSERT INTO transfers VALUES (NULL, ?, 0, ?, ?, ?, ?)", *row)

    async def game(self, hands=2, options="", **kind):
        """Deal a game. With `hands` as for `stacked_deck`, the first person leads."""
        stacked = isinstance(hands, str)
        people = await self.gather(hands.count("|") + 1 if stacked else hands, **kind)
        await self.deal(people, hands if stacked else None, options)
        return people

    async def deal(self, people, hands=None, options="", **how):
        self.hands = hands
        await self.seat(people, f"lead=first {options}" if hands else options, **how)
        await people[0].tap("Start", self.group)

    async def look(self, seconds=DOUBLE_TAP_SECONDS):
        self.skipped_seconds += seconds / self.speedup

    async def play_out(self, people):
        await asyncio.gather(*(person.play_to_the_end() for person in people))
        await self.settle()

    async def wait(self, seconds, step=math.inf):
        """Let time pass, and the bot notice."""
        if self.pages:  # an answer that is on its way would seem to be very late
            await self.settle()
        while seconds > 0:
            self.skipped_seconds += min(seconds, step)
            seconds -= step
            self.telegram.push({})  # ends the open poll, as a second's silence would
            await self.settle()

    async def settle(self):
        """Wait until the bot has nothing left to do, but for chats that are made to fail."""
        jobs = self._due_jobs()
        async with asyncio.timeout(30):
            while True:
                if self._busy():
                    await asyncio.sleep(0.002)
                    continue
                since, received = len(self.telegram.calls), self._received()
                await self._pages_catch_up()
                for job in jobs:
                    await job()
                await self._pages_catch_up()
                if self.pages:  # their answers to pings may have made a deadline due
                    for job in reversed(self._pulse):  # the sockets' sweep comes last in it
                        await job()
                    await self._pages_catch_up()
                if self._received() != received:
                    continue
                # A webhook's looks at its queue never end.
                acted = any(c.method != "getWebhookInfo" for c in self.telegram.calls[since:])
                if not self._busy() and (self.faulty or not acted):
                    break
        if not self.faulty:
            self.secrecy.settled()

    def _received(self):
        return sum(page.received for page in self.pages)

    async def _pages_catch_up(self):
        for page in self.pages:
            await page.catch_up()

    def _sockets_busy(self):
        """A browser's socket is not waited for."""
        if not self.pages:
            return False
        now, ours = self.clocks.steady(), {page.address for page in self.pages}
        sessions, theirs = self.sessions, self.connections
        connections = [c for c in theirs if c._transport.get_extra_info("peername") in ours]
        waiting = sum(each.has_unsent or each.silence(now) > 0 for each in connections)
        closing = len(connections) > sum(not page.close_code for page in self.pages)
        drawing = not all(session.idle for session in sessions)
        return drawing or closing or waiting > sum(page.lags for page in self.pages)

    @property
    def sessions(self):
        return list(self.app.mini_app.own_gateway.owner._open.values())

    @property
    def connections(self):
        return list(self.app.mini_app.own_gateway.open.values())

    faulty = False
    """While it is set, settling does not wait for messages, since some cannot get through."""

    def _busy(self):
        app = self.app
        seats = [seat for table in self.core.tables.store.games for seat in table.seats]
        skipping = any(seat.clock and seat.clock.duty.is_pause for seat in seats)
        tables = self.core.tables
        skipping |= not all(map(tables.store.is_in_memory, tables.deadlines._next_checks._times))
        sending = (
            not app.chat.queues.idle
            or self.core.tables.contacts.observations
            or self.core.infra.batch.pending
            or self.telegram.updates.pending
        )
        return (
            skipping
            or self._sockets_busy()
            or not (app.intake.idle and self.core.tables.computers.idle)
            or (sending and not self.faulty)
        )

    def player_id(self, telegram_id):
        if telegram_id and telegram_id > 0 and telegram_id not in self._player_ids:
            for (found,) in self.sql("SELECT id FROM players WHERE telegram_id = ?", telegram_id):
                self._player_ids[telegram_id] = found
        return self._player_ids.get(telegram_id)
