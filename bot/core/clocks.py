"""The clocks that the bot reads."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field


def _steady_clock() -> Callable[[], float]:
    offset = time.time() - time.monotonic()
    return lambda: offset + time.monotonic()


@dataclass(frozen=True, slots=True)
class Clocks:
    """They are passed in, so that tests need never wait."""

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

    def scaled(self, seconds: float) -> float:
        """Scale a pause or a rate limit's interval by `speedup`. Turns are never scaled."""
        return seconds / self.speedup
