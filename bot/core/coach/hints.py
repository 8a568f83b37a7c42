"""Hints, in games against computers."""

from cachetools import LRUCache

from bot.core.people import Player
from bot.core.refusals import Reason, Refused
from bot.core.tables.snapshots import GameSnapshot, Snapshots
from bot.core.tables.thinking import ThinkingPool
from bot.core.workers import NoWorker
from engine.coach.advice import Advice
from engine.coach.hints import has_to_choose

HINTS_KEPT = 1000


class Hints:
    """A hint is kept for its position: asking again gives the same one, and costs no search."""

    def __init__(self, snapshots: Snapshots, pool: ThinkingPool) -> None:
        self._snapshots, self._pool = snapshots, pool
        self._given: LRUCache[tuple[int, int], Advice] = LRUCache(HINTS_KEPT)

    async def ask(self, actor: Player, table_id: int) -> None:
        """Work out the hint that `shown` then gives. Raises Refused."""
        snapshot = await self._snapshots.of(table_id, actor.id)
        if not (isinstance(snapshot, GameSnapshot) and snapshot.has_hints):
            raise Refused(Reason.NO_HINTS)
        view = snapshot.view
        if not has_to_choose(view):
            raise Refused(Reason.NOT_YOUR_MOVE)
        if (position := _position(snapshot)) not in self._given:
            try:
                self._given.setdefault(position, await self._pool.hint(view))
            except NoWorker:
                raise Refused(Reason.COACH_BUSY) from None

    def shown(self, snapshot: GameSnapshot) -> Advice | None:
        """The lesson's advice, or the hint that was asked for, until the game moves on."""
        hint = self._given.get(_position(snapshot)) if snapshot.has_hints else None
        return hint if hint and has_to_choose(snapshot.view) else snapshot.advice


def _position(snapshot: GameSnapshot) -> tuple[int, int]:
    return snapshot.table.id, len(snapshot.view.history)
