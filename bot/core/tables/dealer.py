"""Turns a lobby into a game, and a move into the table that follows from it."""

import logging
from dataclasses import replace
from random import Random

from bot.core.pacing import Pace
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.refusals import Refused
from bot.core.tables.clocks import Clocks
from bot.core.tables.settlement import Settlement
from bot.core.tables.stakes import Perk, Stakes
from bot.core.tables.tables import Tables
from bot.core.tables.thinking import cheap_move
from engine import BoutClosed, Card, Deal, Game, IllegalMove, Move, Pass, Resign
from engine.proof import hash_of
from engine.table.clock import Clock, Duty
from engine.table.setup import Lead
from engine.table.table import Phase, Seat, Table
from storage.database import Database, Transaction

# At a cheating table a bout stays open so long after its last card, for those who only watch.
LAST_LOOK_SECONDS = 3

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
        stakes: Stakes,
        settlement: Settlement,
        pace: Pace,
        rng: Random,
    ) -> None:
        self._db = db
        self._tables = tables
        self._players = players
        self._groups = groups
        self._clocks = clocks
        self._stakes = stakes
        self._settlement = settlement
        self._pace = pace
        self._rng = rng

    async def deal(self, tx: Transaction, table: Table, by: int | None = None) -> Table:
        """Raises Refused if somebody cannot cover the stake."""
        table = await self._dealt(table)
        players = await self._players.many(table.player_ids)
        buyers = [
            p
            for p in players
            if p.preferences.highlight
            and await self._stakes.can_afford(tx, Perk.HIGHLIGHT, table, p)
        ]
        for buyer in buyers:
            table = table.with_seat(buyer.id, highlight=True)
        table = await self._tables.save(tx, self._clocks.reset(table, players), by)
        await self._stakes.collect(tx, table)
        for buyer in buyers:
            await self._stakes.sell(tx, Perk.HIGHLIGHT, table, buyer)
        await self._remember_setup(tx, table)
        tx.after_commit(lambda: log.info("table %d: dealt to %d", table.id, len(table.seats)))
        return table

    async def move(self, table: Table, move: Move, by: int | None = None) -> None:
        """Make a move and store it with all that follows. Raises Refused."""
        if by and not isinstance(move, Resign):
            table = self._clocks.showed_up(table, by)
        after = await self.after(table, move)
        if wait := self._last_look(table, move, after):
            clock = Clock(Duty.SKIP, wait, len(table.game.moves), since=self._pace.steady())
            after = table.with_seat(table.player_at(move.seat), clock=clock)
        async with self._db.transaction() as tx:
            await self.store(tx, after, by)

    async def after(self, table: Table, move: Move) -> Table:
        """The table after a move, not yet stored. Raises Refused."""
        try:
            game = table.game.play(move)
        except IllegalMove as error:
            raise Refused(error.refusal, move=move) from None
        events = game.history[len(table.game.history) :]
        table = replace(table, dealt=game)
        if any(isinstance(event, BoutClosed) for event in events):
            table = self._without_people(table.with_seats(lambda seat: _next_bout(table, seat)))
        elif events:
            table = table.with_seat(table.player_at(move.seat), selected=None)
        if events and (table.solo or table.setup.rules.cheating):
            # Only these ask when the last card fell, and it costs a write.
            table = replace(table, touched_at=self._pace.steady())
        return self._clocks.follow(table, await self._players.many(table.player_ids), events)

    async def store(self, tx: Transaction, table: Table, by: int | None = None) -> None:
        if result := table.game.result:
            await self._settlement.settle(tx, table, by)
            tx.after_commit(lambda: log.info("table %d: %s", table.id, result.ending))
        elif table.agreed_to_stop:  # the last who had not voted has just gone out
            await self._settlement.settle(tx, table, by)
        else:
            await self._tables.save(tx, table, by)

    async def stop(self, table: Table) -> None:
        """End a game with no loser."""
        async with self._db.transaction() as tx:
            await self._settlement.settle(tx, table)

    async def _dealt(self, lobby: Table) -> Table:
        cuts = tuple(hash_of(seat.cut) for seat in lobby.seats if seat.cut)
        table = replace(lobby, proof=replace(lobby.proof, cuts=cuts))
        seats, deck = shuffle(table.with_seats(lambda seat: replace(seat, cut=None)))
        table = replace(table, seats=seats, short=frozenset(), menu=None)
        game = Game(Deal(table.setup.rules, len(seats), deck, await self._lead(table)))
        return replace(table, phase=Phase.PLAYING, dealt=game, touched_at=self._pace.steady())

    async def _remember_setup(self, tx: Transaction, table: Table) -> None:
        if table.group_id and table.group_chat:
            group = await self._groups.get(table.group_id)
            # Nobody chose the stake of a table with computers.
            stake = (group.last_setup if table.has_computers else table.setup).stake
            await self._groups.save(
                tx, replace(group, last_setup=replace(table.setup, stake=stake))
            )

    def _last_look(self, table: Table, move: Move, after: Table) -> float:
        """How long the pass that would close a bout has to wait."""
        closes = isinstance(move, Pass) and len(after.game.history) > len(table.game.history)
        if not (closes and table.setup.rules.cheating):
            return 0
        return max(0, table.touched_at + self._pace.pause(LAST_LOOK_SECONDS) - self._pace.steady())

    def _without_people(self, table: Table) -> Table:
        """Once only computers are left, nobody should have to watch them finish."""
        game = table.game
        if not any(game.hand(table.number_of(player_id)) for player_id in table.people):
            while not game.result:
                game = game.play(cheap_move(game.view(game.awaited[0]), self._rng))
        return replace(table, dealt=game)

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


def shuffle(table: Table) -> tuple[tuple[Seat, ...], tuple[Card, ...]]:
    """The seats and the deck that follow from the table's proof. A rematch keeps its seats."""
    order = [*table.invited, *table.player_ids]
    kept = tuple(sorted(table.seats, key=lambda seat: order.index(seat.player_id)))
    seats = kept if table.invited else table.proof.seating(table.seats)
    return seats, table.proof.deck(table.setup.rules.deck)


def _next_bout(table: Table, seat: Seat) -> Seat:
    still_in = bool(table.game.hand(table.number_of(seat.player_id)))
    return replace(seat, selected=None, occupied=seat.occupied and still_in)
