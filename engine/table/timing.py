"""How long each clock is, and how a move changes the clocks. `timekeeping` says when they run."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from engine.events import BoutClosed, Caught, Event, FalselyAccused
from engine.moves import Attack, Beat, Show, Transfer
from engine.table.clock import Duty, TurnClock
from engine.table.orders import automatic_move
from engine.table.quiet_hours import HOUR, since_evening
from engine.table.table import Presence, PublicTable, Seat, Table

# A fixed or instant skip would tell the others that the hand has no card to add.
SKIP_SECONDS = (1, 3)
THINK_SECONDS = (0.8, 1.8)
# The shortest pause after a person's card, so that they have time to undo it.
UNDO_SECONDS = 1.6
# After an outage of this length, or of a whole turn if that is longer, people may have left.
LONG_GAP_SECONDS = 3 * 60
RETURN_SECONDS = 10 * 60
# For a broken connection: a sixth of a turn, and no more than this.
GRACE_SECONDS = 10
# In a game over days, the time that is left at the reminder.
REMINDER_SECONDS = 4 * HOUR


@dataclass
class Timing:
    turn_seconds: float
    now: Callable[[], float]
    _wall: Callable[[float], float]
    """Converts a moment to the wall clock."""
    _scaled: Callable[[float], float]
    """Scales a short pause by the speed-up, which the sandbox uses."""
    _rng: Random

    def turn(self, table: PublicTable) -> float:
        return math.inf if table.solo else table.setup.speed.turn(self.turn_seconds)

    def reset(self, table: Table, by_hand: set[int]) -> Table:
        """Fresh clocks for the awaited seats. Players in `by_hand` get no automatic pass."""
        return self._each(table, by_hand, partial(self._renewed, table))

    def follow(self, table: Table, by_hand: set[int], events: tuple[Event, ...]) -> Table:
        """The clocks after a move that caused `events`."""
        if table.over_days:
            return self._follow_over_days(table, events)
        if any(isinstance(event, BoutClosed) for event in events):
            return self._each(table, by_hand, lambda _, duty: self._fresh(table, duty))
        if any(isinstance(event, Caught | FalselyAccused) for event in events):
            return self.reset(table, by_hand)
        event = events[-1] if events else None
        return self._each(table, by_hand, lambda clock, duty: self._next(table, clock, duty, event))

    def due(self, table: Table, seat: Seat) -> float | None:
        """When the seat's next warning or timeout is due, or None if its clock is not running."""
        if not (clock := seat.clock) or clock.since is None or math.isinf(clock.left):
            return None
        end = clock.since + clock.left
        if clock.warned or not clock.duty.is_turn:
            return end
        warning = end - self._left_at_warning(table)
        early = since_evening(self._wall(warning) + seat.utc_offset) if table.over_days else 0
        return warning - early if warning - early > clock.since else warning

    def warned(self, table: Table, clock: TurnClock) -> TurnClock:
        """It stands until the warning is shown. One that comes late costs the player no time."""
        clock = clock.paused(self.now())
        return clock._replace(left=max(clock.left, self._left_at_warning(table)), warned=True)

    def started(self, table: Table, player_id: int) -> Table:
        """Start a player's clock. A very long wait for their screen counts as an outage."""
        seat, now = table.seat_of(player_id), self.now()
        assert seat.clock
        table = table.with_seat(seat.with_clock(seat.clock.started(now)))
        return table if table.away else self.after_gap(table, now - (seat.clock.paused_at or now))

    def paused(self, table: Table, player_id: int, at: float) -> Table:
        """Pause a player's clock as it was at a past moment."""
        seat = table.seat_of(player_id)
        if not seat.clock or seat.clock.duty.is_pause:
            return table
        return table.with_seat(seat.with_clock(seat.clock.paused(at)))

    def graced(self, table: Table, player_id: int) -> Table:
        """Add time for a broken connection: once a turn, so that reconnecting gains no more."""
        seat = table.seat_of(player_id)
        if not (clock := seat.clock) or clock.since is None or clock.graced or clock.duty.is_pause:
            return table
        left = clock.left + min(GRACE_SECONDS, self.turn(table) / 6)
        return table.with_seat(seat.with_clock(clock._replace(left=left, graced=True)))

    def with_reserve(self, table: Table, player_id: int) -> Table:
        """Add the player's one reserve turn to their clock. They will be warned again."""
        seat = table.seat_of(player_id)
        if seat.used_reserve or not (clock := seat.turn_clock):
            return table
        clock = clock._replace(left=clock.left + self.turn(table), warned=False, has_reserve=True)
        return table.with_seat(replace(seat, clock=clock, used_reserve=True))

    def after_gap(self, table: Table, seconds: float) -> Table:
        """After a long outage, mark every player as away until they show up."""
        is_long = not table.over_days and seconds > max(LONG_GAP_SECONDS, self.turn(table))
        return self.waiting_for(table, table.occupants, Presence.AWAY) if is_long else table

    def waiting_for(self, table: Table, player_ids: list[int], why: Presence) -> Table:
        """Mark these players as away, and stop every clock until they have shown up."""
        now = self.now()

        def mark_away(seat: Seat) -> Seat:
            clock = seat.clock
            if clock and not clock.duty.is_pause:
                clock = TurnClock(
                    clock.duty, math.inf, clock.move, paused_at=now, has_reserve=clock.has_reserve
                )
            presence = why if seat.player_id in player_ids else seat.presence
            return replace(seat, presence=presence, clock=clock)

        return replace(table.with_seats(mark_away), touched_at=now)

    def showed_up(self, table: Table, player_id: int) -> Table:
        """Mark a player present. Clocks wait for the last one back, then all get a full turn."""
        seat = table.seat(player_id)
        if not seat or seat.presence is Presence.PRESENT:
            return table
        table = table.with_seat(replace(seat, presence=Presence.PRESENT))

        def restart(seat: Seat) -> Seat:
            if not (clock := seat.clock) or not math.isinf(clock.left):
                return seat
            duty = None if clock.duty is Duty.REST else clock.duty
            return seat.with_clock(self._renewed(table, clock, duty))

        return table if table.away else table.with_seats(restart)

    def _left_at_warning(self, table: Table) -> float:
        return REMINDER_SECONDS if table.over_days else self.turn(table) / 3

    def _follow_over_days(self, table: Table, events: tuple[Event, ...]) -> Table:
        """Each decision gets a whole clock, which others' moves meanwhile leave as it is."""

        def next_clock(clock: TurnClock | None, duty: Duty | None) -> TurnClock | None:
            return clock if clock and clock.duty is duty else self._fresh(table, duty)

        if events:
            table = table.with_seat(table.seats[table.game.moves[-1].seat - 1].with_clock(None))
        return self._each(table, set(), next_clock)

    def _each(
        self,
        table: Table,
        by_hand: set[int],
        set_clock: Callable[[TurnClock | None, Duty | None], TurnClock | None],
    ) -> Table:
        awaited, is_waiting = set(map(table.player_at, table.game.awaited)), table.away

        def set_seat(seat: Seat) -> Seat:
            player_id = seat.player_id
            duty = _duty(table, seat, player_id in by_hand) if player_id in awaited else None
            clock = set_clock(seat.clock, duty)
            if clock and is_waiting and not clock.duty.is_pause:
                clock = clock._replace(left=math.inf)
            return seat.with_clock(clock)

        return table.with_seats(set_seat)

    def _fresh(self, table: Table, duty: Duty | None) -> TurnClock | None:
        move = len(table.game.moves)
        if duty and duty.is_pause:
            least, most = SKIP_SECONDS if duty is Duty.SKIP else THINK_SECONDS
            pause = self._rng.uniform(UNDO_SECONDS if _may_be_undone(table) else least, most)
            return TurnClock(duty, self._scaled(pause), move, since=self.now())
        if not duty:
            return None
        left = self.turn(table) / (1 if duty.is_turn else 3)
        return TurnClock(duty, left, move, paused_at=self.now())

    def _renewed(self, table: Table, old: TurnClock | None, duty: Duty | None) -> TurnClock | None:
        """A fresh clock within a bout. A reserve turn that was added to the old one stays."""
        clock = self._fresh(table, duty)
        if old and old.has_reserve and clock and clock.duty.is_turn:
            return clock._replace(left=clock.left + self.turn(table), has_reserve=True)
        return clock

    def _next(
        self, table: Table, clock: TurnClock | None, duty: Duty | None, event: Event | None
    ) -> TurnClock | None:
        if duty is None:
            return self._rested(clock)
        if not duty.is_turn:
            unchanged = clock and clock.duty is duty and not event
            return clock if unchanged else self._fresh(table, duty)
        if not clock or clock.duty in (Duty.PASS, Duty.SKIP) or isinstance(event, Transfer | Show):
            return self._fresh(table, duty)
        clock = clock.paused(self.now())._replace(duty=duty, move=len(table.game.moves))
        half = self.turn(table) / 2
        if isinstance(event, Attack | Beat) and clock.left < half:
            return clock._replace(left=half, warned=False)
        return clock

    def _rested(self, clock: TurnClock | None) -> TurnClock | None:
        if clock and clock.duty.is_turn:
            return clock.paused(self.now())._replace(duty=Duty.REST)
        return clock if clock and clock.duty is Duty.REST else None


def return_deadline(table: PublicTable, turn_seconds: float) -> float:
    """When a game is stopped, with no loser, if its absent players have not returned."""
    return table.touched_at + max(RETURN_SECONDS, 2 * table.setup.speed.turn(turn_seconds))


def _may_be_undone(table: Table) -> bool:
    last = table.game.moves[-1] if table.game.moves else None
    return isinstance(last, Attack | Beat | Transfer) and not table.seats[last.seat - 1].computer


def _duty(table: Table, seat: Seat, passes_by_hand: bool) -> Duty:
    if seat.computer:
        return Duty.THINK
    view = table.game.view(table.number_of(seat.player_id))
    if table.over_days and automatic_move(view, seat.orders):
        return Duty.SKIP
    if not view.table:
        return Duty.LEAD
    if view.unbeaten and not view.taken:
        return Duty.DEFEND
    can_add = any(isinstance(move, Attack) for move in view.legal_moves)
    # A lesson never passes for the pupil, since each move comes with an explanation.
    if can_add or view.rules.cheating or table.scripted or passes_by_hand:
        return Duty.PASS
    return Duty.SKIP
