"""Clocks and rate limits."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field


def _steady_clock() -> Callable[[], float]:
    offset = time.time() - time.monotonic()
    return lambda: offset + time.monotonic()


@dataclass(frozen=True, slots=True)
class Pace:
    """The bot's clocks and speed. They are passed in, so that tests need never wait."""

    now: Callable[[], float] = time.time
    """The wall clock, for dates: days, seasons, bans. In the running bot, `Dates` checks it."""
    speedup: float = 1
    longest_silence: float = 8
    """A longer gap between two signs of life from Telegram is an outage. An idle poll takes 3 s."""
    steady: Callable[[], float] = field(default_factory=_steady_clock)
    """A monotonic clock for turns and lobbies. It starts at the wall clock's time."""

    def wall(self, steady: float) -> float:
        """Convert a time on the steady clock to the wall clock."""
        return steady + self.now() - self.steady()

    def pause(self, seconds: float) -> float:
        """Scale a pause or a rate limit's interval by `speedup`. Turns are never scaled."""
        return seconds / self.speedup


class Budget:
    """A token bucket: `burst` tokens at once, then one each `interval` seconds."""

    def __init__(
        self, interval: float, burst: int, clock: Callable[[], float] | None = None
    ) -> None:
        self._now = clock or time.monotonic
        self.interval = interval
        self._burst = burst
        self._full_at = 0.0

    def wait(self, spare: float = 0) -> float:
        """Seconds until a token can be spent with `spare` tokens still left."""
        slack = max(0, self._burst - 1 - spare) * self.interval
        return max(0.0, self._full_at - slack - self._now())

    def spend(self) -> None:
        self._full_at = max(self._full_at, self._now()) + self.interval

    def take(self) -> bool:
        """Spend a token if one is available now, and return whether it was."""
        if self.wait():
            return False
        self.spend()
        return True
