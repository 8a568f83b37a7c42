"""Calling a player to a game over days: once when it becomes their move, and once to remind them.

Each time their clock stands until it is shown, so the stored clock tells whether a call is due.
"""

from enum import Enum, auto

from cachetools import LRUCache, TTLCache

from bot.chat.delivery.tables import RING_AFTER_SECONDS, TableMessages
from bot.core.core import Core
from bot.core.messages import MessageKey
from engine.table import TurnClock

LONGEST_DELAY_SECONDS = 15 * 60
REMEMBERED = 1000


class Call(Enum):
    NOT_NEEDED = auto()
    RING = auto()
    LATER = auto()
    """They are busy with something else, which a new message would push out of sight."""


class Calls:
    def __init__(self, messages: TableMessages, core: Core) -> None:
        self._messages, self._now = messages, core.infra.clocks.steady
        self._made: LRUCache[MessageKey, float | None] = LRUCache(REMEMBERED)
        self._left_the_app: TTLCache[int, None] = TTLCache(
            REMEMBERED, RING_AFTER_SECONDS, self._now
        )
        core.people.players.viewers.watchers.add(lambda p: self._left_the_app.update({p: None}))

    def due(self, key: MessageKey, clock: TurnClock | None) -> Call:
        messages, player_id = self._messages, key.chat.owner_id
        if not (clock and clock.awaits_delivery) or self._made.get(key) == clock.paused_at:
            return Call.NOT_NEEDED
        looking = messages.is_looking(player_id) and player_id not in self._left_the_app
        if messages.goes_anew(key) or self._now() - (clock.paused_at or 0) > LONGEST_DELAY_SECONDS:
            return Call.RING
        if messages.in_app(player_id) or (looking and not messages.is_at_the_bottom(key)):
            return Call.LATER
        return Call.NOT_NEEDED if looking and not clock.warned else Call.RING

    def made(self, key: MessageKey, clock: TurnClock | None) -> None:
        """The clock starts a moment later, and a redraw meanwhile must not ring again."""
        if clock and clock.awaits_delivery:
            self._made[key] = clock.paused_at
