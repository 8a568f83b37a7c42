"""The machine that runs the bot. Its process can be stopped, or killed at any step."""

import asyncio
import logging
import math
import time
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import cache
from random import Random
from unittest.mock import patch
from uuid import UUID

from bot.app import running
from bot.chat.delivery.painter import Painter
from bot.chat.picture.championship import ChampionshipPicture
from bot.chat.picture.puzzle import PuzzlePicture
from bot.core.clocks import Clocks
from bot.core.tables.store import TableStore
from bot.core.workers import NoWorker
from bot.errors import OperatorError
from engine.ai import Level, decide, steps
from engine.coach.hints import hint
from engine.puzzles.defence import answer
from engine.puzzles.making import extra
from tests.simulation.disk import DiskFull
from tests.simulation.loop import NumberedTask
from tests.simulation.network import Session

RESTART_SECONDS = 2
THINKING_SECONDS = 0.05
PROCESS = ContextVar("the process to which a task belongs", default=None)

log = logging.getLogger(__name__)


class Process:
    def __init__(self):
        self.tasks = {}
        self.steps_left = math.inf
        self.dead = False

    def step(self):
        """Count an SQL statement or an API call. Once killed, the process can make neither."""
        self.steps_left -= 1
        if self.steps_left < 0 and not self.dead:
            self.die()
        if self.dead:
            raise asyncio.CancelledError

    def die(self):
        """Cancels its tasks again and again, since their clean-up would wait for things."""
        self.dead = True
        for task in self.tasks:
            task.cancel()
        if self.tasks:
            asyncio.get_running_loop().call_soon(self.die)


class Host:
    def __init__(self, telegram, disk, ports, settings, rng):
        self.app = None
        """None while the bot is not up."""
        self._clock_errors = []
        self.started_at = self._untroubled_since = -math.inf
        self._troubles = 0
        self._ports = ports
        self._telegram = telegram
        self._disk = disk
        self._settings = settings
        self._rng = rng
        self._process = Process()
        self._stopping = asyncio.Event()
        self._down_seconds = 0
        self._started = asyncio.Event()

    @property
    def clock_error(self):
        """By how much the machine's wall clock is wrong."""
        return sum(self._clock_errors)

    @contextmanager
    def clock_wrong_by(self, seconds):
        self._clock_errors.append(seconds)
        try:
            yield
        finally:
            self._clock_errors.remove(seconds)

    @property
    def troubled_until(self):
        """The last moment at which something was wrong with the bot, Telegram or the way there."""
        return math.inf if self._troubles or not self.app else self._untroubled_since

    @contextmanager
    def troubled(self):
        self._troubles += 1
        try:
            yield
        finally:
            self._troubles -= 1
            self._untroubled_since = time.time()

    async def supervise(self):
        """Start the bot again whenever it has ended, as systemd would."""
        while True:
            self._process, self._down_seconds = Process(), RESTART_SECONDS
            self._stopping.clear()
            self.started_at = time.time()
            PROCESS.set(self._process)
            main = asyncio.create_task(self._run())
            PROCESS.set(None)
            await asyncio.wait([main])
            self.app = None
            self._started.clear()
            self._process.die()
            with self.troubled():
                await asyncio.sleep(self._down_seconds)

    async def until_up(self):
        await self._started.wait()

    def stop(self, for_seconds):
        """SIGTERM."""
        self._down_seconds = for_seconds
        self._stopping.set()

    def kill(self, for_seconds, after_steps):
        """SIGKILL, so many statements and calls from now."""
        self._down_seconds = for_seconds
        self._process.steps_left = after_steps

    def cancel_kill(self):
        self._process.steps_left = math.inf

    async def power_off(self):
        self._process.die()
        await asyncio.sleep(1)

    def _clocks(self):
        """The steady clock starts at the wall clock's time, whether that is right or wrong."""
        error = self.clock_error
        return Clocks(lambda: time.time() + self.clock_error, steady=lambda: time.time() + error)

    async def _run(self):
        try:
            async with running(self._settings, self._clocks(), self._rng) as app:
                self.app = app
                self._started.set()
                app.receiving.add_done_callback(lambda _: self._stopping.set())
                await self._stopping.wait()
                self.app = None
                if app.receiving.done():
                    app.receiving.result()
        except Exception as error:
            no_room = self._disk.full or self._disk.nearly_full
            if not (no_room and isinstance(error, OperatorError | DiskFull)):
                log.exception("the process ended by itself")

    @contextmanager
    def installed(self, on_start):
        """Puts stand-ins where the bot would meet threads, sockets or the system's randomness.

        `on_start` gets the tables as soon as they are loaded, before the bot changes any.
        """
        stand_ins = {
            "storage.database.connect": lambda *a, **k: self._disk.connect(_step(), *a, **k),
            "bot.app.Session": lambda dates, timeout, **_: Session(
                self._telegram, self._rng, _step(), dates, timeout
            ),
            "bot.chat.updates.webhook.listening": self._ports.listening,
            "bot.miniapp.frontend.listening": self._ports.listening,
            "bot.miniapp.proxy.Echo.answers": self._ports.echo,
            "bot.operations.jobs.AsyncIOScheduler": _Scheduler,
            "bot.core.tables.store.TableStore.load": _followed_by(TableStore.load, on_start),
            "bot.core.tables.thinking.ThinkingPool.think": _think,
            "bot.core.tables.thinking.ThinkingPool.hint": _hint,
            "bot.core.tables.thinking.ThinkingPool.review": _no_review,
            "bot.core.tables.thinking.ThinkingPool.make": _make_puzzle,
            "bot.core.tables.thinking.ThinkingPool.answer": _answer,
            "secrets.randbelow": self._rng.randrange,
            "bot.sandbox.stars.uuid4": lambda: UUID(int=self._rng.getrandbits(128)),
            "secrets.token_hex": lambda size: self._rng.randbytes(size).hex(),
            "secrets.token_urlsafe": lambda size: self._rng.randbytes(size * 2 // 3).hex(),
        }
        asyncio.get_running_loop().set_task_factory(_owned_task)
        with ExitStack() as stack:
            for name, stand_in in stand_ins.items():
                stack.enter_context(patch(name, stand_in))
            stack.enter_context(patch.object(Painter, "draw", _paint))
            yield


def _followed_by(method, then):
    async def both(self):
        await method(self)
        then(self)

    return both


async def _paint(_painter, photo):
    return described(photo.picture)


def described(picture):
    """Stands in for the JPEG: quicker, and its cards can be read."""
    if isinstance(picture, ChampionshipPicture):
        return b"a championship's table"
    if isinstance(picture, PuzzlePicture):
        return b"a puzzle"
    cards = [card for laid in picture.table for card in (laid.attack, laid.cover) if card]
    cards += [picture.trump] if picture.talon else []
    return f"{[card.label for card in cards]} {picture.talon} {picture.seats}".encode()


def _step():
    return (PROCESS.get() or Process()).step


def _owned_task(loop, coroutine, **options):
    task = NumberedTask(coroutine, loop=loop, **options)
    if process := PROCESS.get():
        process.tasks[task] = None
        task.add_done_callback(process.tasks.pop)
    return task


_first_puzzle = cache(extra)


async def _think(_pool, level, view, seed):
    if level is Level.HARD:
        await asyncio.sleep(THINKING_SECONDS)
    return decide(level, view, Random(seed), steps(1))


async def _hint(_pool, view):
    return hint(view, steps(1))


async def _make_puzzle(_pool, _make):
    """Always the same easy one, since making another takes long."""
    return _first_puzzle(1)


async def _answer(_pool, game, move):
    return answer(game, move, lambda: 1)


async def _no_review(*_):
    raise NoWorker


class _Scheduler:
    """As much of APScheduler as the bot uses. The real one reads the real date."""

    def __init__(self, **_):
        self._jobs = []
        self._tasks = []
        self._paused = False

    def add_job(self, function, trigger, args=(), **_):
        self._jobs.append((function, args, trigger.interval_length))

    def get_jobs(self):
        return []

    def start(self):
        self._tasks = [asyncio.create_task(self._repeat(*job)) for job in self._jobs]

    def pause(self):
        self._paused = True

    def shutdown(self, **_):
        for task in self._tasks:
            task.cancel()

    async def _repeat(self, function, arguments, seconds):
        while not self._paused:
            try:
                await asyncio.create_task(function(*arguments))  # a stop waits for this task
            except Exception:
                log.exception("a job failed")
            await asyncio.sleep(seconds)
