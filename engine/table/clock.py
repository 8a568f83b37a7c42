"""A seat's clock, as a value."""

from dataclasses import dataclass, replace
from enum import StrEnum


class Duty(StrEnum):
    """What the game waits for from a seat."""

    LEAD = "lead"
    DEFEND = "defend"
    PASS = "pass"
    """Add a card or pass; silence is a pass."""
    SKIP = "skip"
    """The seat is passed in a moment: it has no card to add, or has asked to be."""
    THINK = "think"
    """A computer's pause before its move."""
    REST = "rest"
    """Nothing now; the clock keeps what is left for later in the bout."""

    @property
    def is_turn(self) -> bool:
        """Whether silence loses the game."""
        return self in (Duty.LEAD, Duty.DEFEND)

    @property
    def is_pause(self) -> bool:
        """Whether the bot moves by itself afterwards, so that no player can miss anything."""
        return self in (Duty.SKIP, Duty.THINK)


@dataclass(frozen=True, slots=True)
class Clock:
    """`left` seconds, counted from `since`. Without `since` the clock is paused."""

    duty: Duty
    left: float
    move: int
    """How many moves had been made when it was set. It tells one prompt from the next."""
    since: float | None = None
    warned: bool = False
    graced: bool = False
    """Whether it has been extended for a broken connection."""
    paused_at: float | None = None
    """Since when it has waited for its prompt."""

    @property
    def awaits_prompt(self) -> bool:
        """Whether it will start once its player has been shown the position."""
        return self.since is None and self.duty is not Duty.REST

    def left_at(self, now: float) -> float:
        return self.left if self.since is None else self.left - max(0.0, now - self.since)

    def started(self, at: float) -> "Clock":
        return replace(self, since=at, paused_at=None)

    def paused(self, at: float) -> "Clock":
        paused_at = self.paused_at if self.awaits_prompt else None
        return replace(self, left=self.left_at(at), since=None, paused_at=paused_at or at)
