"""What the Mini App remembers of a person from one socket to the next."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from bot.core.refusals import Reason, Refused
from bot.core.tables.play import Precondition, fingerprint
from bot.core.tables.snapshots import Position
from bot.core.token_bucket import TokenBucket
from bot.wording.waiting import Brief
from engine.table.clock import TurnClock

FRAMES_KEPT = 64
LAUNCHES_KEPT = 8


class SentFrame(NamedTuple):
    """What one frame of a game showed its players."""

    table_id: int
    bout: int
    defender: int
    cards: int

    @classmethod
    def of(cls, position: Position) -> Self:
        view = position.view
        return cls(position.table_id, view.bout, view.defender, fingerprint(view))

    def as_seen_by(self, seat: int) -> Precondition:
        return Precondition(self.bout, seat == self.defender, self.cards)


class PendingClock(NamedTuple):
    """A clock that starts once the frame with this number has been seen."""

    seq: int
    sent_at: float
    table_id: int
    clock: TurnClock


@dataclass(slots=True)
class Visitor:
    player_id: int
    queries: TokenBucket
    seq: int
    """The last frame's number. It starts at the time in milliseconds, so restarts repeat none."""
    table_id: int | None = None
    """The table on their screen. Without a seat at it, they watch or read its result."""
    launches: deque[str] = field(default_factory=lambda: deque(maxlen=LAUNCHES_KEPT))
    """The hashes of the launch data with which they have come."""
    alert: str | None = None
    """To be shown with the next frame."""
    news: Brief | None = None
    """A notice that has just come, and will be the next alert."""
    prompt: PendingClock | None = None
    """It outlasts frames and sockets, so that asking for new ones cannot put a clock off."""
    acting: asyncio.Lock = field(default_factory=asyncio.Lock)
    frames: deque[SentFrame | None] = field(default_factory=lambda: deque(maxlen=FRAMES_KEPT))
    """The latest, up to number `seq`. None for one in which they had no seat at a game."""
    done: deque[str] = field(default_factory=lambda: deque(maxlen=FRAMES_KEPT))
    """Moves and perks that have acted, so that a repeat does not act again."""

    def send(self, frame: SentFrame | None) -> int:
        """Give a frame its number."""
        self.frames.append(frame)
        self.seq += 1
        return self.seq

    def shown(self, seq: int) -> SentFrame:
        if 0 <= self.seq - seq < len(self.frames) and (frame := self.frames[seq - self.seq - 1]):
            return frame
        raise Refused(Reason.TABLE_CHANGED)
