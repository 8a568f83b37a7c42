"""One run: people play through storms of faults, the faults end, and everything is checked."""

import asyncio
import logging
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from unittest.mock import patch

from bot.sandbox import Telegram
from bot.settings import Settings
from engine.scoring.calendar import DAY
from engine.table.timing import RETURN_SECONDS
from tests.simulation import books
from tests.simulation.disk import Disk
from tests.simulation.gaps import Gaps
from tests.simulation.host import Host
from tests.simulation.loop import VirtualLoop
from tests.simulation.mishaps import EVERYTHING, OF_THE_APP, OF_THE_WEBHOOK, Mishaps
from tests.simulation.pages import Page
from tests.simulation.ports import Ports
from tests.simulation.screens import Screens
from tests.simulation.sockets import Response
from tests.simulation.town import Town
from tests.simulation.webhook import Proxy
from tests.simulation.witness import Witness

MIDNIGHT = datetime(2024, 11, 1, tzinfo=UTC).timestamp()
APP_URL = "https://app.example/"
WEBHOOK_URL = "http://127.0.0.1/hook"
# Longer than a call's time-out and the back-off after it.
RECOVERY_SECONDS = 35
GAME_WAIT_SECONDS = 300
GATHERING_SECONDS = 60
DATES_SECONDS = 10
LONGEST_WIND_DOWN_SECONDS = 2 * 3600


@dataclass(frozen=True)
class Plan:
    people: int = 20
    storms: int = 4
    """A storm is a period in which mishaps strike. After each, every screen is checked."""
    storm_seconds: int = 150
    webhook: bool = False
    app: bool = False
    """Whether the Mini App is on."""
    app_only_share: float = 0.15
    """The share of people who then have no chat with the bot."""
    app_share: float = 0.6
    """The share of the others who use both."""
    mishaps: tuple = ()
    """Their names, each with its weight. By default, all that can strike."""
    organisers: bool = True
    """Whether admins and the moderator act. Their tournaments take long to play out."""
    calm_start: bool = False
    """Whether the first storm waits until people are playing."""
    gap: str | None = None
    """The kind of long gap that comes before the last storm."""
    ending: bool = True
    """Whether every game is played out after the storms, and the books are checked."""

    @property
    def weights(self):
        added = (OF_THE_WEBHOOK if self.webhook else {}) | (OF_THE_APP if self.app else {})
        return dict(self.mishaps) or EVERYTHING | added


@dataclass(frozen=True)
class Outcome:
    faults: list[str]
    counts: Counter
    log: list[str]
    """Every call and log line, with its moment."""


def simulate(seed, plan, folder, kind=None):
    # Midnight ends a season and the championships, and brings a new bonus. It falls in a storm.
    loop = VirtualLoop(MIDNIGHT - plan.storms * plan.storm_seconds * 0.7)
    own = mkdtemp(prefix=f"{seed}-", dir=folder)  # for the database, its journal and its backups
    with loop.as_the_only_clock(), asyncio.Runner(loop_factory=lambda: loop) as runner:
        return runner.run((kind or Simulation)(plan, Path(own) / "durak.db", Random(seed)).run())


class Simulation:
    def __init__(self, plan, path, rng):
        self._plan = plan
        self._rng = rng
        app_url = APP_URL if plan.app else None
        self._telegram = telegram = Telegram(clock=time.monotonic, main_web_app=app_url)
        self._ports = ports = Ports()
        self._disk = disk = Disk(path, rng)
        self._town = town = Town(telegram, plan, rng, self._open_page)
        if plan.organisers:
            town.appoint_organisers()
        settings = Settings(
            _env_file=None,
            bot_token=telegram.token,
            database_path=path,
            admin_ids={town.moderator.user.id},
            operator_contact="@operator",
            payments=True,
            season_days=1,
            app_url=app_url,
            webhook_url=WEBHOOK_URL if plan.webhook else None,
        )
        self._host = host = Host(telegram, disk, ports, settings, rng)
        self._witness = telegram.calls = Witness(telegram, disk, host, ports, town)
        telegram.webhook = Proxy(telegram, ports, rng, self._witness.counts)
        self._mishaps = Mishaps(telegram, disk, host, ports, town, rng)
        self._gaps = Gaps(telegram, disk, host, town, self._witness, rng)

    async def run(self):
        """Ends at the first fault."""
        witness = self._witness
        with (
            self._host.installed(witness.started),
            self._telegram.webhook.installed(),
            patch("aiohttp.web.WebSocketResponse", Response),
            patch.object(logging.root, "handlers", [witness]),
        ):
            await witness.championships.prepare()
            async with asyncio.TaskGroup() as group:
                works = self._host.supervise(), self._script(), witness.alarm.wait()
                tasks = [group.create_task(work) for work in works]
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                for task in tasks:
                    task.cancel()
            self._close_every_page()
            await self._host.power_off()
            await self._telegram.webhook.close()
        counts = books.counts(self._disk) + witness.counts + self._mishaps.counts
        counts["shared commits"] = self._disk.shared_commits
        return Outcome(witness.faults, counts, witness.log)

    def _open_page(self, user, token):
        self._witness.counts["pages opened"] += 1
        init_data = self._telegram.init_data(user, token)
        sent, heard = self._witness.frame_sent, self._witness.timeouts.heard
        return Page(self._ports, init_data, self._rng, partial(sent, user), partial(heard, user))

    def _close_every_page(self):
        for person in self._town.people:
            person.close_the_app()

    async def _script(self):
        async with asyncio.TaskGroup() as group:
            lives = [group.create_task(person.live()) for person in self._town.people]
            lives.append(group.create_task(self._watch_the_dates()))
            if self._plan.calm_start:
                await self._wait_for_a_game()
            for storms_left in reversed(range(self._plan.storms)):
                if self._plan.gap and not storms_left:
                    await self._long_gap()
                await self._storm()
                await self._look_at_every_screen()
            if self._plan.ending:
                await self._finish_every_game()
            for life in lives:
                life.cancel()
        if self._plan.ending:
            await self._check_the_books()

    async def _check_the_books(self):
        self._close_every_page()
        self._witness.check_dates()
        await self._let_a_month_pass()
        self._witness.check_endings()
        for fault in self._witness.championships.faults(self._mishaps.silenced_until):
            self._witness.note(fault)
        async for fault in books.faults(self._disk, self._telegram):
            self._witness.note(fault)

    async def _watch_the_dates(self):
        while True:
            await asyncio.sleep(DATES_SECONDS)
            if self._host.app:
                self._witness.check_dates()

    async def _wait_for_a_game(self):
        """One for a stake, and so between people. Gives up after a while."""
        for second in range(GAME_WAIT_SECONDS):
            app = self._host.app
            if app and any(table.setup.stake for table in app.core.tables.store.games):
                return
            if second % GATHERING_SECONDS == 0:
                self._town.gather()
            await asyncio.sleep(1)

    async def _long_gap(self):
        await self._wait_for_a_game()
        self._witness.counts[self._plan.gap] += 1
        with self._host.troubled():
            await getattr(self._gaps, self._plan.gap)()

    async def _storm(self):
        with suppress(TimeoutError):
            async with asyncio.timeout(self._plan.storm_seconds):
                await self._mishaps.storm(self._plan.weights)
        self._host.cancel_kill()

    async def _look_at_every_screen(self):
        """Nobody moves meanwhile, since a move would redraw what the faults left stale."""
        app = None
        while not app or app is not self._host.app:
            app = self._host.app
            for person in self._town.people:
                person.go_away(RECOVERY_SECONDS + 5)
            await asyncio.sleep(RECOVERY_SECONDS)
        screens = Screens(self._telegram, app, self._town.people, self._mishaps.unmuted_at)
        for fault in await screens.stale():
            self._witness.note(f"a screen is stale: {fault}")
        self._witness.counts["screens compared"] += screens.compared

    async def _finish_every_game(self):
        for person in self._town.people:
            person.winding_down = True
        began = time.time()
        while unfinished := self._unfinished():
            if time.time() > began + LONGEST_WIND_DOWN_SECONDS:
                self._witness.note(f"these never end: {unfinished}")
            for table in self._host.app.core.tables.store.games:
                if missing := self._witness.absences.overdue(table, calm_since=began):
                    self._witness.note(f"table {table.id} still waits for {missing}")
            await asyncio.sleep(5)

    def _unfinished(self):
        tables = self._host.app.core.tables.store.games
        games = [("table", table.id) for table in tables if not table.solo]
        running = "SELECT kind, id FROM events WHERE kind = 'tournament' AND stage = 'running'"
        return games or self._disk.sql(running)

    async def _let_a_month_pass(self):
        """That closes lobbies, forgotten games with computers, seasons and championships."""
        self._host.stop(for_seconds=32 * DAY)
        await asyncio.sleep(32 * DAY + 2 * 60)
        if self._unfinished():  # a tournament began as the bot stopped, and waits for its players
            await asyncio.sleep(RETURN_SECONDS)
