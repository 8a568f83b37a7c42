"""Time, and rates."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pace:
    """The bot's sense of time. It is passed in, so that tests need never wait."""

    now: Callable[[], float] = time.time
    """Unix time, for deadlines and all that is stored."""
    speedup: float = 1
    longest_silence: float = 4
    """A longer gap between two signs of life from Telegram is an outage."""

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
