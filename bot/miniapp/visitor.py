"""What the Mini App remembers of a person from one socket to the next."""

import asyncio
from dataclasses import dataclass, field
from typing import NamedTuple

from cachetools import FIFOCache

from bot.core.refusals import Reason, Refused
from bot.core.tables.play import Precondition
from bot.core.token_bucket import TokenBucket
from bot.wording.waiting import Brief
from engine.table.clock import TurnClock

FRAMES_KEPT = 64
LAUNCHES_KEPT = 8


class SentFrame(NamedTuple):
    """What one frame of a game showed its player."""

    table_id: int
    seat: int
    seen: Precondition


class PendingClock(NamedTuple):
    """A clock that starts once the frame with this number has been seen."""

    seq: int
    sent_at: float
    table_id: int
    clock: TurnClock


@dataclass
class Visitor:
    player_id: int
    budget: TokenBucket
    queries: TokenBucket
    seq: int
    """The last frame's number. It starts at the time in milliseconds, so restarts repeat none."""
    table_id: int | None = None
    """The table on their screen. Without a seat at it, they watch or read its result."""
    launches: FIFOCache[str, None] = field(default_factory=lambda: FIFOCache(LAUNCHES_KEPT))
    """The hashes of the launch data with which they have come."""
    alert: str | None = None
    """To be shown with the next frame."""
    news: Brief | None = None
    """A notice that has just come, and will be the next alert."""
    prompt: PendingClock | None = None
    """It outlasts frames and sockets, so that asking for new ones cannot put a clock off."""
    acting: asyncio.Lock = field(default_factory=asyncio.Lock)
    frames: FIFOCache[int, SentFrame] = field(default_factory=lambda: FIFOCache(FRAMES_KEPT))
    done: FIFOCache[object, None] = field(default_factory=lambda: FIFOCache(FRAMES_KEPT))
    """Moves and perks that have acted, so that a repeat does not act again."""

    def shown(self, seq: int) -> SentFrame:
        if seq not in self.frames:
            raise Refused(Reason.TABLE_CHANGED)
        return self.frames[seq]
