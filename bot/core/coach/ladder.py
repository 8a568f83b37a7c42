"""A player's way up the ladder. Each rung is played at an ordinary table."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.core.money.wallets import Wallets
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.tables.hosting import Hosting
from bot.core.tables.matchmaking import Matchmaking
from bot.core.tables.store import TableStore
from engine.ai import Character
from engine.coach.ladder import RUNGS, Rung
from engine.scoring.achievements import Outcome, outcome_of
from engine.scoring.boards import Contest
from engine.scoring.collectibles import won_in
from engine.scoring.money import Money
from engine.table import AnyPublicTable, Kind, Setup, Table
from storage import games, ledger, profiles
from storage.database import Database, Reader, Transaction

_TALLY = "ladder"


class Climb(NamedTuple):
    """How far a player has come."""

    beaten: int
    paid: int
    """How many rungs have paid. It is more for one who has deleted an account and begun again."""

    @property
    def next(self) -> Rung:
        """At the top, the last one again."""
        return list(RUNGS.values())[min(self.beaten, len(RUNGS) - 1)]

    def has_beaten(self, rung: Rung) -> bool:
        return rung.number <= self.beaten

    def is_open(self, rung: Rung) -> bool:
        return rung.number <= self.beaten + 1


@dataclass
class Ladder:
    _db: Database
    _players: Players
    _wallets: Wallets
    _store: TableStore
    _hosting: Hosting
    _matchmaking: Matchmaking

    async def of(self, viewer: Player) -> Climb:
        db = self._db.quick_reader
        paid = beaten = await _beaten(db, viewer.id)
        if viewer.former_ids:
            paid = sum(
                [await ledger.has_moved(db, _cause(viewer, each)) for each in RUNGS.values()]
            )
        return Climb(beaten, paid)

    async def play(self, actor: Player, character: Character) -> AnyPublicTable:
        """Deal a rung, or go on with a game that the player has begun on it."""
        rung = RUNGS[character]
        if not (await self.of(actor)).is_open(rung):
            raise Refused(Reason.RUNG_LOCKED)
        if begun := await self._matchmaking.resume_any(actor, lambda table: table.rung == rung):
            return begun
        lobby = self._store.new_lobby(Kind.LADDER, Setup(rung.rules))
        for each in (character, *rung.company):
            lobby = await self._hosting.with_computer(lobby, each, actor.id)
        return await self._hosting.host(actor, replace(lobby, starting=True))

    async def reward(self, tx: Transaction, table: Table) -> None:
        if not (rung := table.rung) or not is_won(table):
            return
        player = await self._players.get(table.people[0])
        if rung.number > await _beaten(tx, player.id):
            profiles.save_tallies(tx, player.id, {_TALLY: rung.number})
        for name in won_in(Contest.LADDER) if rung.number == len(RUNGS) else ():
            profiles.add_collectible(tx, player.id, name)
        if not await ledger.has_moved(tx, cause := _cause(player, rung)):
            await self._wallets.pay(tx, cause, player.id, Money(coins=rung.coins))
            games.mark_rewarded(tx, table.id)


def is_won(table: Table) -> bool:
    """Whether the one person at this table has won."""
    seat = table.number_of(table.people[0])
    return bool(table.game.result) and outcome_of(table.game, seat) is Outcome.WIN


async def _beaten(db: Reader, player_id: int) -> int:
    return (await profiles.tallies(db, player_id)).get(_TALLY, 0)


def _cause(player: Player, rung: Rung) -> str:
    """The ledger key names their first account, so that a new one earns no second reward."""
    return f"ladder:{player.account_ids[0]}:{rung.character}"
