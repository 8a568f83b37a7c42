"""Turns a lobby into a game, and a move into the table that follows from it."""

import logging
from dataclasses import replace
from random import Random

from bot.pacing import Pace
from bot.services.clocks import Clocks
from bot.services.groups import Groups
from bot.services.players import Players
from bot.services.refusals import Refused
from bot.services.settlement import Settlement
from bot.services.tables import Tables
from engine import BoutClosed, Deal, Game, IllegalMove, Move
from storage.database import Database, Transaction
from storage.model.setup import Lead
from storage.model.table import Phase, Seat, Table

log = logging.getLogger(__name__)


class Dealer:
    """Its callers hold the table."""

    def __init__(
        self,
        db: Database,
        tables: Tables,
        players: Players,
        groups: Groups,
        clocks: Clocks,
        settlement: Settlement,
        pace: Pace,
        rng: Random,
    ) -> None:
        self._db = db
        self._tables = tables
        self._players = players
        self._groups = groups
        self._clocks = clocks
        self._settlement = settlement
        self._pace = pace
        self._rng = rng

    async def deal(self, tx: Transaction, table: Table, by: int | None = None) -> Table:
        table = replace(table, seats=self._seating(table))
        lead = await self._lead(table)
        deal = Deal.shuffled(table.setup.rules, len(table.seats), self._rng, lead)
        table = replace(
            table, phase=Phase.PLAYING, dealt=Game(deal), menu=None, touched_at=self._pace.now()
        )
        table = self._clocks.wind(table, await self._players.many(table.player_ids))
        table = await self._tables.save(tx, table, by)
        if table.group_id:
            group = await self._groups.get(table.group_id)
            await self._groups.save(tx, replace(group, last_setup=table.setup))
        tx.after_commit(lambda: log.info("table %d: dealt to %d", table.id, len(table.seats)))
        return table

    async def move(self, table: Table, move: Move, by: int | None = None) -> None:
        """Make a move and store it with all that follows. Raises Refused."""
        table = await self.after(table, move)
        async with self._db.transaction() as tx:
            await self.store(tx, table, by)

    async def after(self, table: Table, move: Move) -> Table:
        """The table after a move, not yet stored. Raises Refused."""
        try:
            game = table.game.play(move)
        except IllegalMove as error:
            raise Refused(error.refusal, move=move) from None
        events = game.history[len(table.game.history) :]
        table = replace(table, dealt=game)
        if any(isinstance(event, BoutClosed) for event in events):
            table = table.with_seats(lambda seat: _next_bout(table, seat))
        elif events:
            table = table.with_seat(table.player_at(move.seat), selected=None)
        return self._clocks.follow(table, await self._players.many(table.player_ids), events)

    async def store(self, tx: Transaction, table: Table, by: int | None = None) -> None:
        if result := table.game.result:
            await self._settlement.settle(tx, table, by)
            tx.after_commit(lambda: log.info("table %d: %s", table.id, result.ending))
        else:
            await self._tables.save(tx, table, by)

    def _seating(self, table: Table) -> tuple[Seat, ...]:
        if not table.invited:
            return tuple(self._rng.sample(table.seats, len(table.seats)))
        order = [*table.invited, *table.player_ids]
        return tuple(sorted(table.seats, key=lambda seat: order.index(seat.player_id)))

    async def _lead(self, table: Table) -> int | None:
        """The seat named to lead; None leaves it to the lowest trump."""
        lead, seats = table.setup.lead, len(table.seats)
        if lead is Lead.FIRST_SEAT:
            return 1
        if lead is Lead.LOWEST_TRUMP or not table.previous_id:
            return None
        fool_id = (await self._tables.get(table.previous_id)).fool_id
        if fool_id is None or fool_id not in table.player_ids:
            return None
        step = -1 if lead is Lead.UNDER_THE_FOOL else 1
        return (table.number_of(fool_id) - 1 + step) % seats + 1


def _next_bout(table: Table, seat: Seat) -> Seat:
    still_in = bool(table.game.hand(table.number_of(seat.player_id)))
    return replace(seat, selected=None, occupied=seat.occupied and still_in)
