"""A change of a table, as front ends are told of it."""

from typing import NamedTuple

from engine.events import Event
from engine.table import AnyPublicTable, AnyTable, Table, TurnClock
from engine.table.perks import may_undo


class Change(NamedTuple):
    """Use it to decide what to redraw, but draw only from snapshots."""

    old: AnyPublicTable | None
    new: AnyPublicTable
    by: int | None
    """The person who caused it."""
    events: tuple[Event, ...] = ()
    lost_undo: tuple[int, ...] = ()
    """The players who could undo their last card before this change."""
    seen_by: set[int] | None = None
    """The only players to whom it shows, as with a pass. None if it may show to anybody."""
    only_play: bool = False
    """Whether nothing has changed but the cards and the clocks of a game that goes on."""


def change_of(old: AnyTable | None, new: AnyTable, by: int | None) -> Change:
    if not (isinstance(old, Table) and isinstance(new, Table)):
        return Change(old, new, by)
    only_play = new.live and new.follows_in_play(old)
    if events := new.game.history[len(old.game.history) :]:
        return Change(old, new, by, events, only_play=only_play)
    moves = new.game.moves[len(old.game.moves) :]
    lost_undo = tuple(p for p in old.people if may_undo(old, old.number_of(p))) if moves else ()
    if (seen_by := _whose_clocks_show(old, new) if only_play else None) is not None:
        seen_by |= {*lost_undo, *(new.player_at(move.seat) for move in moves)}
    return Change(old, new, by, (), lost_undo, seen_by, only_play)


def _whose_clocks_show(old: Table, new: Table) -> set[int] | None:
    """Those whose hidden clocks have changed. None if a public one has changed as well."""
    owners = set()
    for before, seat in zip(old.seats, new.seats, strict=True):
        if before is seat or _started_in_time(before.clock, seat.clock):
            continue
        if any(clock and clock.duty.is_turn for clock in (before.clock, seat.clock)):
            return None
        owners.add(seat.player_id)
    return owners


def _started_in_time(before: TurnClock | None, clock: TurnClock | None) -> bool:
    if not (before and clock and clock.since):
        return False
    return clock.since <= before.start_by and clock == before.started(clock.since)
