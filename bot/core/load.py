"""How busy the process is, and what gives way to moves when it is.

Both go by the length of a turn of the event loop, which is how long anything that is ready waits
for all else that is. So they follow the machine and the mix of play, and need no setting.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Coroutine, Iterable
from statistics import median_low
from typing import Any

from bot.core.pacing import Pace

# A move takes about ten turns from its arrival to the last seat's screen.
SLOW_TURN_SECONDS = 0.01
# In a turn as short as this, next to nothing else was waiting.
QUIET_TURN_SECONDS = 0.001
SAMPLE_SECONDS, SAMPLES = 0.25, 12

log = logging.getLogger(__name__)


class Load:
    def __init__(self, pace: Pace) -> None:
        # A bot that is sped up is busy by design.
        self._limit = SLOW_TURN_SECONDS * pace.speedup
        self._turns = deque([0.0] * SAMPLES, SAMPLES)
        self.overloaded = False
        """Whether more tables would slow down those in play. One long pause does not set it."""

    @property
    def lag(self) -> float:
        """The usual length of a turn over the last few seconds."""
        return median_low(self._turns)

    async def sample(self) -> None:
        began = time.monotonic()
        await asyncio.sleep(0)
        self._turns.append(time.monotonic() - began)
        # The margin keeps it from flapping.
        if not self.overloaded and self.lag > self._limit:
            self.overloaded = True
            log.warning("overloaded: new tables are refused until running ones are served in time")
        elif self.overloaded and self.lag < self._limit / 4:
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
