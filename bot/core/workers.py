"""Runs functions in worker processes, so that no tap waits for a search or a picture.

A worker is this module run as a program. It reads pickled calls from its standard input and
writes a result for each. That pipe closes even if the bot is killed, which ends the worker.

Pebble's pool (5.2) does not fit: it starts all workers at once, breaks for good if an idle one is
killed, and never times out a task that a frozen worker has not picked up.
"""

import asyncio
import logging
import os
import pickle
import sys
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Protocol, TypeVar, cast

T = TypeVar("T")

_LARGEST_ANSWER = 16 * 2**20

log = logging.getLogger(__name__)


class NoWorker(Exception):
    """None was free in time, or it failed."""


class Lane(NamedTuple):
    """A kind of job. Each has processes of its own, so that none waits behind another kind."""

    name: str
    wait: float
    """The seconds for which a call waits for its turn."""
    limit: float
    """A process that takes longer counts as hung. On a busy machine, one starts slowly."""
    niceness: int = 0


# A computer's pause looks like thought, so it can wait a while unnoticed.
MOVES = Lane("moves", wait=3, limit=11)
REVIEWS = Lane("reviews", wait=60, limit=60, niceness=10)
PICTURES = Lane("pictures", wait=10, limit=10, niceness=5)


class Elsewhere(Protocol):
    """Workers on other machines."""

    async def run(self, lane: Lane, call: Callable[[], T]) -> T:
        """Raises NoWorker."""


class Workers:
    """Up to `count` processes, each started when it is first needed."""

    def __init__(self, lane: Lane, count: int, elsewhere: Elsewhere | None = None) -> None:
        """They do only what cannot be done `elsewhere`."""
        self.lane, self._elsewhere = lane, elsewhere
        self._all = [_Worker(lane.niceness) for _ in range(count)]
        # The worker used last is used first, so that no more start than are needed.
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._all:
            self._idle.put_nowait(worker)

    async def close(self) -> None:
        workers, self._all = self._all, []
        await asyncio.gather(*(worker.stop() for worker in workers))

    async def run(self, call: Callable[[], T]) -> T:
        """`call` and its result must be picklable. Raises NoWorker."""
        if self._elsewhere:
            with suppress(NoWorker):
                return await self._elsewhere.run(self.lane, call)
        try:
            async with asyncio.timeout(self.lane.wait if self._all else 0):
                worker = await self._idle.get()
        except TimeoutError:
            raise NoWorker from None
        try:
            if not self._all:
                raise NoWorker
            return await worker.run(call, self.lane.limit)
        except OSError as error:
            log.warning("A worker process failed and will be replaced: %r", error)
            raise NoWorker from error
        finally:
            self._idle.put_nowait(worker)
            if not self._all:  # closed meanwhile, perhaps before this process had started
                await worker.stop()


class _Worker:
    """One process, started anew after any failure."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: asyncio.subprocess.Process | None = None

    async def run(self, call: Callable[[], T], limit: float) -> T:
        """Raises OSError if the process cannot start, dies or hangs."""
        try:
            async with asyncio.timeout(limit):
                process = self._process = self._process or await _start(self._niceness)
                assert process.stdin
                assert process.stdout
                process.stdin.write(pickle.dumps(call))
                if not (answer := await process.stdout.readline()):
                    raise ChildProcessError("it ended without an answer")
                return cast(T, pickle.loads(b64decode(answer)))
        except BaseException:
            # Also when cancelled: a late answer must not be taken for the next call's.
            await self.stop()
            raise

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


async def _start(niceness: int) -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__, str(niceness)),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        limit=_LARGEST_ANSWER,
        start_new_session=True,  # Ctrl-C is for the bot, which then stops its workers
    )


def _serve(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    with suppress(EOFError, BrokenPipeError):
        while True:
            call = pickle.load(sys.stdin.buffer)
            os.write(sys.stdout.fileno(), b64encode(pickle.dumps(call())) + b"\n")


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
