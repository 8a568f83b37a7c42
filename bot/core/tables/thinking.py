"""Chooses computers' moves. `hard` runs in worker processes, so that no tap waits for it.

A worker is this module run as a program. It reads pickled views from its standard input and
writes a move for each. That pipe closes even if the bot is killed, which ends the worker.

Pebble's pool (5.2) does not fit: it starts all workers at once, breaks for good if an idle one is
killed, and never times out a task that a frozen worker has not picked up.
"""

import asyncio
import logging
import os
import pickle
import sys
import time
from contextlib import suppress
from random import Random
from typing import Self

from engine import Move, View
from engine.ai import Level, TimeLeft, decide, normal_move, steps

SECONDS_A_MOVE = 0.05
_GRACE_SECONDS = 10  # for a worker to start on a busy machine; after that it counts as hung

log = logging.getLogger(__name__)


def cheap_move(view: View, rng: Random) -> Move:
    """The move of the `normal` level, which needs no search and never cheats."""
    return normal_move(view)


def cpu_budget(seconds: float) -> TimeLeft:
    """Counts this process's own CPU time, so that a busy machine does not weaken the player."""
    deadline = time.process_time() + seconds
    return lambda: deadline - time.process_time()


class ThinkingPool:
    """Up to `workers` processes, each started when it is first needed."""

    def __init__(self, workers: int, seconds: float = SECONDS_A_MOVE) -> None:
        self._seconds = seconds
        self._workers = [_Worker() for _ in range(workers)]
        self._idle = list(self._workers)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        workers, self._workers, self._idle = self._workers, [], []
        await asyncio.gather(*(worker.stop() for worker in workers))

    async def think(self, level: Level, view: View, seed: int) -> Move:
        """Choose the seat's move. `hard` falls back on `cheap_move` if no worker can answer."""
        if level != Level.HARD:
            return decide(level, view, Random(seed), steps(0))
        if not self._idle:
            return cheap_move(view, Random(seed))
        worker = self._idle.pop()
        try:
            return await worker.ask(view, seed, self._seconds)
        except OSError as error:
            log.warning("A thinking process failed and will be replaced: %r", error)
            return cheap_move(view, Random(seed))
        finally:
            if worker in self._workers:
                self._idle.append(worker)
            else:  # the pool closed meanwhile, perhaps before this process had started
                await worker.stop()


class _Worker:
    """One process, started anew after any failure."""

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None

    async def ask(self, view: View, seed: int, seconds: float) -> Move:
        """Raises OSError if the process cannot start, dies or hangs."""
        try:
            async with asyncio.timeout(seconds + _GRACE_SECONDS):
                process = self._process = self._process or await _start()
                assert process.stdin
                assert process.stdout
                process.stdin.write(pickle.dumps((view, seed, seconds)))
                if not (answer := await process.stdout.readline()):
                    raise ChildProcessError("it ended without an answer")
                return Move.parse(answer.decode())
        except BaseException:
            # Also when cancelled: a late answer must not be taken for the next question's.
            await self.stop()
            raise

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


async def _start() -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        start_new_session=True,  # Ctrl-C is for the bot, which then stops its workers
    )


def _serve() -> None:
    with suppress(EOFError, BrokenPipeError):
        while True:
            view, seed, seconds = pickle.load(sys.stdin.buffer)
            move = decide(Level.HARD, view, Random(seed), cpu_budget(seconds))
            os.write(sys.stdout.fileno(), f"{move}\n".encode())


if __name__ == "__main__":
    _serve()
