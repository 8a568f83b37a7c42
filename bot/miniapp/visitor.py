"""What the Mini App remembers of a person from one socket to the next."""

import asyncio
from dataclasses import dataclass, field
from typing import NamedTuple

from cachetools import FIFOCache

from bot.core.pacing import Budget
from bot.core.refusals import Reason, Refused
from bot.core.tables.play import Seen

FRAMES_KEPT = 64


class Shown(NamedTuple):
    """What one frame of a game showed its player."""

    table_id: int
    seat: int
    seen: Seen


@dataclass
class Visitor:
    player_id: int
    budget: Budget
    seq: int
    """The last frame's number. It starts at the time in milliseconds, so restarts repeat none."""
    table_id: int | None = None
    """The table on their screen. Without a seat at it, they watch or read its result."""
    launch_hash: str | None = None
    alert: str | None = None
    """To be shown with the next frame."""
    acting: asyncio.Lock = field(default_factory=asyncio.Lock)
    frames: FIFOCache[int, Shown] = field(default_factory=lambda: FIFOCache(FRAMES_KEPT))
    done: FIFOCache[object, None] = field(default_factory=lambda: FIFOCache(FRAMES_KEPT))
    """Moves and perks that have acted, so that a repeat does not act again."""

    def shown(self, seq: int) -> Shown:
        if seq not in self.frames:
            raise Refused(Reason.TABLE_CHANGED)
        return self.frames[seq]
