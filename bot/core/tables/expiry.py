"""What happens at a table when time is up: warnings, timeouts, automatic moves and closing."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from bot.core.tables.computers import Computers
from bot.core.tables.deadlines import RETRY_SECONDS, Deadline
from bot.core.tables.dealer import Dealer
from bot.core.tables.lobbies import QUICK_WAIT_SECONDS, Lobbies
from bot.core.tables.notices import Dismissal
from bot.core.tables.play import Play
from bot.core.tables.store import TableStore
from bot.core.tables.timekeeper import Timekeeper
from engine import Pass, Timeout
from engine.scoring.calendar import DAY, WEEK
from engine.table import AnyTable, Duty, Kind, Lobby, Seat, Table, TurnClock
from engine.table.orders import automatic_move
from engine.table.timing import Timing, return_deadline

LOBBY_SECONDS = 15 * 60
LOBBY_DAYS = 3


@dataclass
class Expiry:
    _store: TableStore
    _lobbies: Lobbies
    _timing: Timing
    _timekeeper: Timekeeper
    _play: Play
    _dealer: Dealer
    _computers: Computers

    def deadlines(self, table: AnyTable) -> Iterator[Deadline]:
        if table.live:
            yield from self._of_lobby(table) if isinstance(table, Lobby) else self._of_game(table)

    def _of_lobby(self, lobby: Lobby) -> Iterator[Deadline]:
        held = partial(partial, self._unless_changed, lobby)
        expire = held(lambda: self._lobbies.store(lobby.closed(), why=Dismissal.IDLE))
        lasts = LOBBY_DAYS * DAY if lobby.over_days else LOBBY_SECONDS
        yield Deadline(lobby.touched_at + lasts, expire)
        waited = lobby.touched_at + QUICK_WAIT_SECONDS
        if lobby.kind is Kind.QUICK and lobby.starting:
            yield Deadline(waited, held(lambda: self._drop_the_unready(lobby)))
        elif lobby.kind is Kind.QUICK and not (lobby.long_wait or lobby.editing):
            offer = held(lambda: self._store.commit(replace(lobby, long_wait=True)))
            yield Deadline(waited, offer, silent=None)

    def _of_game(self, table: Table) -> Iterator[Deadline]:
        held = partial(partial, self._unless_changed, table)
        if table.solo:
            drop = held(lambda: self._store.commit(table.closed()))
            yield Deadline(table.touched_at + WEEK, drop)
        if table.away:
            at = return_deadline(table, self._timing.turn_seconds)
            yield Deadline(at, held(lambda: self._dealer.stop(table)))
        for seat in table.seats:
            if (clock := seat.clock) and (due := self._timing.due(table, seat)):
                act = partial(self._clock_due, table, seat, clock)
                yield Deadline(due, act, None if clock.duty.is_pause else seat.player_id)
        # No start redraws a dormant game, so a hand that has not been shown is asked for again.
        for seat in table.seats if table.over_days and not table.solo else ():
            if seat.clock and seat.clock.awaits_delivery:
                at = (seat.clock.paused_at or 0) + RETRY_SECONDS
                yield Deadline(at, held(lambda: self._tell_again(table)), silent=None)

    async def _tell_again(self, table: Table) -> None:
        self._store.watchers.tell(table, table, None)

    async def _unless_changed(self, seen: AnyTable, act: Callable[[], Awaitable[object]]) -> None:
        """Run `act` unless the table has changed, in which case the next sweep checks again."""
        async with self._store.hold(seen.id) as table:
            if table is seen:
                await act()

    async def _drop_the_unready(self, lobby: Lobby) -> None:
        """A quick game has no host to do it."""
        lobby = replace(lobby.without_the_unready(), starting=False)
        await self._lobbies.store(lobby, why=Dismissal.NOT_READY)

    async def _clock_due(self, table: Table, seat: Seat, clock: TurnClock) -> None:
        number = table.number_of(seat.player_id)
        if seat.computer and clock.duty is Duty.THINK:
            self._computers.prompt(table, number, seat.computer)
        elif clock.duty.is_turn and not clock.warned:
            await self._unless_changed(table, partial(self._timekeeper.warn, table, seat, clock))
        elif clock.duty.is_turn:
            await self._play.automatic_move(table, Timeout(number))
        else:
            move = automatic_move(table.game.view(number), seat.orders) if table.over_days else None
            await self._play.automatic_move(table, move or Pass(number))
