"""How busy the process is, and what gives way to moves when it is.

Both depend on measured waits, so they suit any machine and mix of play, and need no setting.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Coroutine, Iterable, Iterator
from contextlib import contextmanager
from statistics import median_low
from typing import Any

from bot.core.clocks import Clocks

SLOW_MOVE_SECONDS = 0.1
# In a turn of the event loop as short as this, next to nothing else was waiting.
QUIET_TURN_SECONDS = 0.001
SAMPLE_SECONDS, SAMPLES = 0.25, 12

log = logging.getLogger(__name__)


class Load:
    def __init__(self, clocks: Clocks) -> None:
        # A bot that is sped up is busy by design.
        self._limit = SLOW_MOVE_SECONDS * clocks.speedup
        self._samples = deque([0.0] * SAMPLES, SAMPLES)
        self._waiting: list[float] = []
        """When each move began that is not stored yet, the oldest first."""
        self.overloaded = False
        """Whether more tables would slow down those in play. One long pause does not set it."""

    @contextmanager
    def timing_a_move(self) -> Iterator[None]:
        self._waiting.append(began := time.monotonic())
        try:
            yield
        finally:
            self._waiting.remove(began)

    async def sample(self) -> None:
        """Update `overloaded` from how long the moves that are under way have waited."""
        waited = time.monotonic() - median_low(self._waiting) if self._waiting else 0
        self._samples.append(waited)
        if not self.overloaded and median_low(self._samples) > self._limit:
            self.overloaded = True
            log.warning("overloaded: new tables are refused until running ones are served in time")
        elif self.overloaded and max(self._samples) < self._limit:
            self.overloaded = False
            log.info("no longer overloaded")


class SlowLane:
    """Lets work that can wait through one at a time, whenever the loop is quiet."""

    def __init__(self, patience: int) -> None:
        """After `patience` busy turns one goes through anyway, so that none waits for ever."""
        self._patience = patience
        self._waiting: deque[asyncio.Event] = deque()

    async def enter(self, admitted: asyncio.Event | None = None) -> None:
        """Work that has become urgent leaves the queue when its `admitted` is set."""
        self._waiting.append(admitted := admitted or asyncio.Event())
        if len(self._waiting) == 1:
            self._time_a_turn(self._patience)
        await admitted.wait()

    def _time_a_turn(self, patience: int) -> None:
        asyncio.get_running_loop().call_soon(self._turn_ended, time.monotonic(), patience - 1)

    def _turn_ended(self, began: float, patience: int) -> None:
        if not patience or time.monotonic() - began < QUIET_TURN_SECONDS:
            self._waiting.popleft().set()
            patience = self._patience
        if self._waiting:
            self._time_a_turn(patience)


async def staggered(jobs: Iterable[Coroutine[Any, Any, None]]) -> None:
    """Run jobs side by side, so that they share commits, but begin only a few in each turn.

    All are run to their end. Then the first error, if any, is raised.
    """
    tasks: list[asyncio.Task[None]] = []
    try:
        for job in jobs:
            tasks.append(asyncio.create_task(job))
            if len(tasks) % 4 == 0:
                await asyncio.sleep(0)
    finally:
        outcomes = await asyncio.gather(*tasks, return_exceptions=True)
    for error in filter(None, outcomes):
        raise error
