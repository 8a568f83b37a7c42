"""The core on a real database, with no Telegram, and a clock that only tests move."""

import json
import sqlite3
from contextlib import AsyncExitStack, closing
from random import Random
from unittest.mock import patch

from bot.core.clocks import Clocks
from bot.core.core import Core
from bot.core.people.rights import Membership
from bot.core.tables.dealer import shuffle
from bot.core.tables.play import Precondition
from bot.core.tables.thinking import ThinkingPool
from bot.settings import Settings
from engine import Move
from storage.database import open_database
from tests.bot.story.decks import stacked_deck

NAMES = ["North", "East", "South", "West", "Fifth", "Sixth", "Seventh", "Eighth"]
NOON = 1_800_014_400
"""Friday, 15 January 2027, 12:00 UTC."""


class Roles:
    """Stands in for Telegram. Tests put players' ids into `admins` and `memberships`."""

    def __init__(self):
        self.admins, self.memberships = set(), {}

    async def membership(self, _group, player):
        return self.memberships.get(player.id, Membership.HIDDEN)

    async def is_admin(self, _group, player):
        return player.id in self.admins


class Bench:
    """The simplest front end: it shows each player their move, unless they are `cut_off`."""

    def __init__(self, folder, **settings):
        self.path = folder / "durak.db"
        self.settings = settings
        self.now = NOON
        self.notices = []
        """Every notice so far, as its chat and its fields."""
        self.cut_off = set()
        self.roles = Roles()
        self._hands = None
        self._met = 0
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        stack = self._stack
        stack.enter_context(patch("bot.core.tables.dealer.shuffle", self._shuffle))
        db = await stack.enter_async_context(open_database(self.path))
        pool = await stack.enter_async_context(ThinkingPool(1))
        clocks = Clocks(lambda: self.now, longest_silence=float("inf"), steady=lambda: self.now)
        self.core = Core(
            db,
            Settings(_env_file=None, **self.settings),
            b"key",
            self.roles,
            pool,
            clocks,
            Random(1),
        )
        self.tables = self.core.tables
        await self.core.start()
        await self.core.infra.outbox.hand_over(self._deliver)
        await self.wait(0)
        return self

    async def __aexit__(self, *_):
        await self.tables.computers.finish()
        await self.tables.timekeeper.flush()
        await self.core.infra.batch.flush()
        await self._stack.aclose()

    async def restart(self, after=0):
        await self.__aexit__()
        self.now += after
        await self.__aenter__()

    async def person(self, name):
        self._met += 1
        player = await self.core.people.players.meet(1000 + self._met, name, "en", private=True)
        self.core.people.players.hear(player.id, self.now)
        return player

    async def people(self, count):
        return [await self.person(name) for name in NAMES[:count]]

    async def lobby(self, people, options=""):
        """In a group, with the first as its host."""
        self.group = await self.core.people.groups.meet(-1, "Cards", "en")
        for person in people:
            self.core.people.players.hear(person.id, self.now)
        lobby, _ = await self.tables.hosting.open(people[0], self.group.id, None, options.split())
        for person in people[1:]:
            await self.tables.lobbies.join(person, lobby.token, lobby.setup.fingerprint)
        self.table_id = lobby.id
        return lobby

    async def deal(self, people, hands=None, options=""):
        """With `hands` as for `stacked_deck`, people sit in their order and the first leads."""
        self._hands = hands
        lobby = await self.lobby(people, f"lead=first {options}" if hands else options)
        await self.tables.lobbies.start(people[0], lobby.id)
        await self.wait(0)

    async def game(self, hands, options=""):
        people = await self.people(hands.count("|") + 1)
        await self.deal(people, hands, options)
        return people

    async def snapshot(self, person=None):
        """Of the person's table, or else of the one opened last."""
        table_id = (person and self.tables.snapshots.seated_at(person.id)) or self.table_id
        return await self.tables.snapshots.of(table_id, person and person.id)

    async def move(self, person, *moves):
        """Each is written as in a record, without the seat."""
        for text in moves:
            snapshot = await self.snapshot(person)
            move, seen = Move.parse(f"{snapshot.view.seat} {text}"), Precondition.of(snapshot.view)
            await self.tables.play.move(person, snapshot.table.id, move, seen)
            await self.wait(0)

    async def wait(self, seconds, step=None):
        """Let time pass, in one jump or in steps, and do what is then due."""
        until = self.now + seconds
        while True:
            self.now = min(until, self.now + (step or seconds))
            self.tables.watermark.confirm()
            await self.tables.deadlines.sweep()
            await self.tables.deadlines.sweep_dormant()
            await self.tables.watermark.store()
            await self.tables.absences.sweep()
            await self.tables.matchmaking.sweep()
            await self.tables.computers.finish()
            await self.core.events.timetable.sweep()
            await self._show_prompts()
            if self.now >= until:
                return

    async def credits(self, *people):
        return [(await self.core.money.wallets.of(person.id)).credits for person in people]

    def told(self, person):
        """The kinds of the notices that the person has had."""
        return [notice["kind"] for chat, notice in self.notices if chat == person.chat]

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(query, values).fetchall()

    async def _show_prompts(self):
        store, dormant = self.tables.store, self.sql("SELECT id FROM tables WHERE due_at NOTNULL")
        for table in [*store.games, *[await store.game(table_id) for (table_id,) in dormant]]:
            for seat in table.seats:
                if seat.clock and seat.clock.awaits_delivery and seat.player_id not in self.cut_off:
                    self.tables.contacts.hand_delivered(
                        seat.player_id, table.id, seat.clock, self.now
                    )
        await self.tables.timekeeper.flush()
        await self.core.infra.batch.flush()

    def _deliver(self, entry):
        self.notices.append((entry.chat, json.loads(entry.notice)))
        self.core.infra.outbox.done(entry)

    def _shuffle(self, lobby, proof):
        hands, self._hands = self._hands, None
        if not hands:
            return shuffle(lobby, proof)
        return lobby.seats, stacked_deck(lobby.setup.rules.deck, hands)
