"""Looks at the deadlines, and does what is due. A timer only ever prompts a fresh look."""

import logging

from bot.pacing import Pace
from bot.services.clocks import Clocks
from bot.services.dealer import Dealer
from bot.services.hearing import Hearing
from bot.services.lobbies import Lobbies
from bot.services.players import Players
from bot.services.receipts import Receipts
from bot.services.tables import Tables
from engine import Pass, Timeout
from storage.database import Database
from storage.model.clock import Duty
from storage.model.table import Phase, Seat, Table

LOBBY_SECONDS = 15 * 60

log = logging.getLogger(__name__)


class Timekeeper:
    def __init__(
        self,
        db: Database,
        tables: Tables,
        players: Players,
        clocks: Clocks,
        dealer: Dealer,
        lobbies: Lobbies,
        receipts: Receipts,
        hearing: Hearing,
        pace: Pace,
    ) -> None:
        self._db = db
        self._tables = tables
        self._players = players
        self._clocks = clocks
        self._dealer = dealer
        self._lobbies = lobbies
        self._receipts = receipts
        self._hearing = hearing
        self._pace = pace

    async def restart(self) -> None:
        """Give everyone a full turn. Runs before the first update is read."""
        async with self._db.transaction() as tx:
            for table in self._tables.live:
                if table.phase is Phase.PLAYING:
                    players = await self._players.many(table.player_ids)
                    await self._tables.save(tx, self._clocks.wind(table, players))

    async def sweep(self) -> None:
        # In this order: any outage before `heard_until` is then among the receipts.
        heard_until = self._hearing.heard_until
        await self._receipts.flush()
        for table in self._tables.live:
            if self._expired(table, heard_until) or self._due_seat(table, heard_until):
                try:
                    await self._act(table.id, heard_until)
                except Exception:
                    log.exception("table %d: a deadline could not be handled", table.id)

    async def _act(self, table_id: int, heard_until: float) -> None:
        async with self._tables.hold(table_id) as table:
            if self._expired(table, heard_until):
                await self._lobbies.close(table)
            elif seat := self._due_seat(table, heard_until):
                await self._ring(table, seat)

    async def _ring(self, table: Table, seat: Seat) -> None:
        assert seat.clock
        number = table.number_of(seat.player_id)
        if not seat.clock.duty.is_turn:
            await self._dealer.move(table, Pass(number))
        elif seat.clock.warned:
            await self._dealer.move(table, Timeout(number))
        else:
            warned = self._clocks.warned(table, seat.clock)
            await self._tables.commit(table.with_seat(seat.player_id, clock=warned, menu=None))

    def _expired(self, table: Table, heard_until: float) -> bool:
        return table.phase is Phase.LOBBY and heard_until - table.touched_at > LOBBY_SECONDS

    def _due_seat(self, table: Table, heard_until: float) -> Seat | None:
        for seat in table.seats:
            if (clock := seat.clock) and (due := self._clocks.due(table, clock)):
                # A skip or a warning costs nobody anything, so it needs no proof of silence.
                harmless = clock.duty is Duty.SKIP or (clock.duty.is_turn and not clock.warned)
                if due <= (self._pace.now() if harmless else heard_until):
                    return seat
        return None
