"""Time, and rates."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field


def _steady_clock() -> Callable[[], float]:
    offset = time.time() - time.monotonic()
    return lambda: offset + time.monotonic()


@dataclass(frozen=True, slots=True)
class Pace:
    """The bot's sense of time. It is passed in, so that tests need never wait."""

    now: Callable[[], float] = time.time
    """The wall clock, for dates: days, seasons, bans. The operator may set it at any moment."""
    speedup: float = 1
    longest_silence: float = 8
    """A longer gap between two signs of life from Telegram is an outage. An idle poll takes 3 s."""
    steady: Callable[[], float] = field(default_factory=_steady_clock)
    """For turns and lobbies. It starts at the wall clock's time, and then never jumps."""

    def wall(self, steady: float) -> float:
        """A moment of the steady clock as the wall clock has it."""
        return steady + self.now() - self.steady()

    def pause(self, seconds: float) -> float:
        """The real length of a pause or a flood interval. Turns are not scaled."""
        return seconds / self.speedup


class Budget:
    """A token bucket: `burst` acts at once, then one each `interval` seconds."""

    def __init__(self, interval: float, burst: int) -> None:
        self.interval = interval
        self._burst = burst
        self._full_at = 0.0

    def wait(self, spare: float = 0) -> float:
        """Seconds until an act would still leave `spare` acts in the bucket."""
        slack = max(0, self._burst - 1 - spare) * self.interval
        return max(0.0, self._full_at - slack - time.monotonic())

    def spend(self) -> None:
        self._full_at = max(self._full_at, time.monotonic()) + self.interval

    def take(self) -> bool:
        """Spend, if that needs no waiting."""
        if self.wait():
            return False
        self.spend()
        return True
