"""A person's games over days: their list, and their standing orders."""

import math
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bot.core.people import Player
from bot.core.refusals import Reason, Refused
from bot.core.tables.play import Play, Precondition
from bot.core.tables.snapshots import AnySnapshot, Snapshots
from bot.core.tables.store import TableStore
from engine import Card, Refusal
from engine.table import Lobby, Table
from engine.table.orders import NEVER, ranks_to_order
from engine.table.timing import Timing


class ListedGame(NamedTuple):
    snapshot: AnySnapshot
    to_move: bool
    """Whether it waits for the viewer."""
    awaited_id: int | None
    """Who must lead or defend. Whoever may still throw in is a secret."""
    left: float | None
    """The seconds on the viewer's clock, or else on that of the awaited."""


@dataclass
class OverDays:
    _store: TableStore
    _snapshots: Snapshots
    _play: Play
    _timing: Timing

    async def of(self, viewer: Player) -> list[ListedGame]:
        """Those that wait for the viewer come first, the most urgent at the top."""
        tables = await self._store.over_days_of(viewer.id)
        listed = [_listed(await self._snapshots.outline(t, viewer.id), viewer) for t in tables]
        return sorted(listed, key=lambda game: (not game.to_move, game.left or math.inf))

    async def count_waiting(self, viewer: Player) -> int:
        return len(await self._store.waiting_for(viewer.id))

    async def throw_in_up_to(self, actor: Player, table_id: int, rank: int | None) -> None:
        """With `NEVER` they throw in nothing, and with None they are asked each time."""
        if rank not in (
            None,
            NEVER,
            *ranks_to_order((await self._store.get(table_id)).setup.rules),
        ):
            raise Refused(Reason.STALE)
        await self._order(actor, table_id, up_to=rank)

    async def take_for_me(self, actor: Player, table_id: int, *, on: bool) -> None:
        await self._order(actor, table_id, takes=on)

    async def name_card(
        self, actor: Player, table_id: int, bout: int, card: Card, *, on: bool
    ) -> None:
        """Have this card thrown in if its rank appears in this bout, or take that back."""
        async with self._play.hold(actor, table_id, Precondition(bout)) as (table, view):
            if card not in view.hand:
                raise Refused(Refusal.NOT_IN_HAND)
            named = {*table.seat_of(actor.id).orders.cards_in(bout)} - {card}
            cards = tuple(sorted(named | {card} if on else named))
            await self._save(actor, table, bout=bout, cards=cards)

    async def _order(self, player: Player, table_id: int, **changes: Any) -> None:
        async with self._play.hold(player, table_id, Precondition()) as (table, _):
            await self._save(player, table, **changes)

    async def _save(self, player: Player, table: Table, **changes: Any) -> None:
        if not table.over_days:
            raise Refused(Reason.STALE)
        seat = table.seat_of(player.id)
        table = table.with_seat(replace(seat, orders=replace(seat.orders, **changes)))
        table = self._timing.follow(table, set(), ())
        # Or switching an order on and off would earn a new day, again and again.
        if seat.clock and seat.clock.duty.is_pause and table.seat_of(player.id).to_move:
            raise Refused(Reason.TABLE_CHANGED)
        await self._store.commit(table, player.id)


def _listed(snapshot: AnySnapshot, viewer: Player) -> ListedGame:
    if isinstance(table := snapshot.table, Lobby):
        unready = any(seat.player_id == viewer.id and not seat.ready for seat in table.seats)
        return ListedGame(snapshot, unready, None, None)
    own = table.seat_of(viewer.id)
    awaited = own if own.to_move else next((seat for seat in table.seats if seat.to_move), None)
    clock = awaited and awaited.clock
    left = clock.left_at(snapshot.steady) if clock and math.isfinite(clock.left) else None
    return ListedGame(snapshot, own.to_move, awaited.player_id if awaited else None, left)
