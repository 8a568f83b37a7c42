"""A seat's clock, as a value."""

from enum import StrEnum
from typing import NamedTuple

# A clock that starts within this time is drawn as already running, which saves a redraw.
START_SECONDS = 3


class Duty(StrEnum):
    """What the game waits for from a seat."""

    LEAD = "lead"
    DEFEND = "defend"
    PASS = "pass"
    """Add a card or pass. Running out of time is a pass."""
    SKIP = "skip"
    """A move that is made for the player after a short pause. At a live table it is a pass."""
    THINK = "think"
    """A computer's pause before its move."""
    REST = "rest"
    """Nothing now; the clock keeps what is left for later in the bout."""

    @property
    def is_turn(self) -> bool:
        """Whether running out of time loses the game."""
        return self in _TURNS

    @property
    def is_timed(self) -> bool:
        """Whether a person has to decide before the time runs out."""
        return self in _TIMED

    @property
    def is_pause(self) -> bool:
        """Whether it is only a short delay, after which the bot makes the move itself."""
        return self in _PAUSES


_TURNS, _PAUSES = (Duty.LEAD, Duty.DEFEND), (Duty.SKIP, Duty.THINK)
_TIMED = (*_TURNS, Duty.PASS)


class TurnClock(NamedTuple):
    """`left` seconds, counted from `since`. Without `since` the clock is paused."""

    duty: Duty
    left: float
    move: int
    """The number of moves made when it was set, which tells successive clocks apart."""
    since: float | None = None
    warned: bool = False
    graced: bool = False
    """Whether it has been extended for a broken connection."""
    paused_at: float | None = None
    """When it began to wait for its player to be shown the position."""
    has_reserve: bool = False
    """Whether its player's reserve turn has been added to it."""

    @property
    def awaits_delivery(self) -> bool:
        """Whether it will start once its player has been shown the position."""
        return self.since is None and self.duty is not Duty.REST

    @property
    def start_by(self) -> float:
        """The time by which it normally starts, or 0. Until then it is drawn as running."""
        return self.paused_at + START_SECONDS if self.paused_at and self.awaits_delivery else 0

    def left_at(self, now: float) -> float:
        return self.left if self.since is None else self.left - max(0.0, now - self.since)

    def shifted(self, seconds: float) -> "TurnClock":
        """The same clock, by a time that is so far ahead. A pause is over, since it never waits."""
        if self.duty.is_pause:
            return self._replace(since=0)
        since, paused_at = (t if t is None else t + seconds for t in (self.since, self.paused_at))
        return self._replace(since=since, paused_at=paused_at)

    def started(self, at: float) -> "TurnClock":
        return self._replace(since=at, paused_at=None)

    def paused(self, at: float) -> "TurnClock":
        stopped_at = max(at, self.since or at)
        paused_at = self.paused_at if self.awaits_delivery else None
        return self._replace(left=self.left_at(at), since=None, paused_at=paused_at or stopped_at)
