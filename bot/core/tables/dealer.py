"""Turns a lobby into a game, and a move into the table that follows from it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import partial

from cachetools import TTLCache

from bot.core.clocks import Clocks
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.tables.settlement import Settlement
from bot.core.tables.stakes import Stakes
from bot.core.tables.store import TableStore
from engine import BoutClosed, Card, Deal, Game, IllegalMove, Move, Pass, Resign
from engine.ai import quick_move
from engine.proof import Proof, hash_of
from engine.table import (
    BaseTable,
    Duty,
    Lead,
    Lobby,
    LobbySeat,
    Perk,
    Presence,
    Seat,
    Table,
    TurnClock,
)
from engine.table.timing import Timing
from storage.database import Transaction

# With cheating on, a bout stays open this long after its last card, to allow a challenge.
LAST_LOOK_SECONDS = 3

log = logging.getLogger(__name__)


@dataclass
class Dealer:
    """Callers must hold the table's lock."""

    _store: TableStore
    _players: Players
    _groups: Groups
    _timing: Timing
    _stakes: Stakes
    _settlement: Settlement
    _clocks: Clocks

    def __post_init__(self) -> None:
        # By table id. `touched_at` cannot serve, since it times the wait for absent players.
        self._last_look_until: TTLCache[int, float] = TTLCache(
            10_000, self._clocks.scaled(LAST_LOOK_SECONDS), self._clocks.steady
        )

    async def deal(
        self,
        tx: Transaction,
        lobby: Lobby,
        by: int | None = None,
        presence: Callable[[int], Presence] = lambda _player_id: Presence.PRESENT,
    ) -> Table:
        """Start the lobby's game. Raises Refused if somebody cannot afford the stake."""
        table = await self._dealt(lobby, presence)
        players = await self._players.many(table.player_ids)
        buyers = [
            p
            for p in players
            if p.preferences.highlight
            and await self._stakes.can_afford(tx, Perk.HIGHLIGHT, table, p)
        ]
        for buyer in buyers:
            table = table.with_seat(replace(table.seat_of(buyer.id), highlight=True))
        by_hand = await self._players.passing_by_hand(table.people)
        table = await self._store.save(tx, self._timing.reset(table, by_hand), by)
        await self._stakes.collect(tx, table)
        for buyer in buyers:
            await self._stakes.sell(tx, Perk.HIGHLIGHT, table, buyer)
        await self._remember_setup(tx, table)
        tx.after_commit(lambda: log.info("table %d: dealt to %d", table.id, len(table.seats)))
        return table

    async def move(self, table: Table, move: Move, by: int | None) -> Table:
        """Make a move and store it with all that follows. Raises Refused."""
        if by and not isinstance(move, Resign):
            table = self._timing.showed_up(table, by)
        after = await self.after(table, move)
        if by and table.over_days:
            after = after.with_seat(replace(after.seat_of(by), seen=len(after.game.history)))
        if wait := self._last_look(table, move, after):
            clock = TurnClock(Duty.SKIP, wait, len(table.game.moves), since=self._clocks.steady())
            after = table.with_seat(table.seats[move.seat - 1].with_clock(clock))
        if after.game.result or after.agreed_to_stop:
            await self._store.share(after, lambda tx: self.store(tx, after, by))
        else:
            await self._store.commit(after, by)
        return after

    async def after(self, table: Table, move: Move) -> Table:
        """The table after a move, not yet stored. Raises Refused."""
        try:
            game = table.game.play(move)
        except IllegalMove as error:
            raise Refused(error.refusal, move=move) from None
        if table.scripted not in (None, move) and not isinstance(move, Resign):
            raise Refused(Reason.OFF_THE_LESSON)
        events = game.history[len(table.game.history) :]
        table = table.with_game(game)
        if any(isinstance(event, BoutClosed) for event in events):
            table = self._without_people(table.with_seats(partial(_freed_if_out, table)))
        if events and table.setup.rules.cheating and not isinstance(move, Pass):
            until = self._clocks.steady() + self._clocks.scaled(LAST_LOOK_SECONDS)
            self._last_look_until[table.id] = until
        if events and table.solo:
            # Only these tables need the time of the last card, and storing it costs a write.
            table = replace(table, touched_at=self._clocks.steady())
        return self._timing.follow(table, await self._players.passing_by_hand(table.people), events)

    async def store(self, tx: Transaction, table: Table, by: int | None = None) -> None:
        if result := table.game.result:
            await self._settlement.settle(tx, table, by)
            tx.after_commit(lambda: log.info("table %d: %s", table.id, result.ending))
        elif table.agreed_to_stop:  # the last who had not voted has just gone out
            await self._settlement.settle(tx, table, by)
        else:
            await self._store.save(tx, table, by)

    async def stop(self, table: Table) -> None:
        """End a game with no loser."""
        await self._store.share(table, lambda tx: self._settlement.settle(tx, table))

    async def _dealt(self, lobby: Lobby, presence: Callable[[int], Presence]) -> Table:
        proof = Proof(lobby.secret, tuple(hash_of(seat.cut) for seat in lobby.seats if seat.cut))
        seated, deck = shuffle(lobby, proof)
        lead = await self._lead(lobby, [seat.player_id for seat in seated])
        shared = {field.name: getattr(lobby, field.name) for field in fields(BaseTable)}
        shared["seats"] = tuple(
            Seat(seat.player_id, seat.computer, not seat.computer, presence(seat.player_id))
            for seat in seated
        )
        shared["touched_at"] = self._clocks.steady()
        game = Game(Deal(lobby.setup.rules, len(seated), deck, lead))
        return Table(**shared, game=game, proof=proof)

    async def _remember_setup(self, tx: Transaction, table: Table) -> None:
        if table.shown_in:
            group = await self._groups.get(table.shown_in)
            # Computers force the stake to 0, so keep the group's previous stake.
            stake = (group.last_setup if table.has_computers else table.setup).stake
            # And one game over days should not slow down the evening's.
            speed = (group.last_setup if table.over_days else table.setup).speed
            setup = replace(table.setup, stake=stake, speed=speed)
            await self._groups.save(tx, replace(group, last_setup=setup))

    def _last_look(self, table: Table, move: Move, after: Table) -> float:
        """How long the pass that would close a bout has to wait."""
        closes = isinstance(move, Pass) and len(after.game.history) > len(table.game.history)
        until = self._last_look_until.get(table.id) if closes else None
        return 0 if until is None else max(0, until - self._clocks.steady())

    def _without_people(self, table: Table) -> Table:
        """If only computers are left, play the game to its end at once."""
        game = table.game
        if not any(game.hand(table.number_of(player_id)) for player_id in table.people):
            while not game.result:
                game = game.play(quick_move(game.view(game.awaited[0])))
        return table.with_game(game)

    async def _lead(self, lobby: Lobby, player_ids: list[int]) -> int | None:
        """The seat named to lead; None leaves it to the lowest trump."""
        lead = lobby.setup.lead
        if lead is Lead.FIRST_SEAT:
            return 1
        if lead is Lead.LOWEST_TRUMP or not lobby.previous_id:
            return None
        previous = await self._store.game(lobby.previous_id)
        # Of a team, the fool here is whoever was left with most cards.
        fool_id = max(
            previous.beaten_ids,
            key=lambda p: len(previous.game.hand(previous.number_of(p))),
            default=None,
        )
        if fool_id is None or fool_id not in player_ids:
            return None
        step = -1 if lead is Lead.UNDER_THE_FOOL else 1
        return (player_ids.index(fool_id) + step) % len(player_ids) + 1


def shuffle(lobby: Lobby, proof: Proof) -> tuple[tuple[LobbySeat, ...], tuple[Card, ...]]:
    """The seats and the deck that follow from the proof."""
    return lobby.fixed_seating() or proof.seating(lobby.seats), proof.deck(lobby.setup.rules.deck)


def _freed_if_out(table: Table, seat: Seat) -> Seat:
    still_in = table.game.hand(table.number_of(seat.player_id))
    return seat if still_in else replace(seat, occupied=False)
