"""The first lesson. It is played at an ordinary table, so every front end can show it."""

from dataclasses import dataclass, replace

from bot.core.money.wallets import Wallets
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.tables.hosting import Hosting
from bot.core.tables.matchmaking import Matchmaking
from bot.core.tables.play import Play, Precondition
from bot.core.tables.store import TableStore
from engine import Ending, Resign
from engine.ai import Level
from engine.coach import lesson
from engine.scoring.money import Money
from engine.table import AnyPublicTable, Kind, Setup, Table
from storage import games, ledger, profiles
from storage.database import Database, Transaction

REWARD = Money(coins=5)


@dataclass
class Lessons:
    _db: Database
    _players: Players
    _wallets: Wallets
    _store: TableStore
    _hosting: Hosting
    _matchmaking: Matchmaking
    _play: Play

    async def is_offered(self, viewer: Player) -> bool:
        """Whether the player has finished neither the lesson nor a game."""
        db = self._db.quick_reader
        return not (
            await ledger.has_moved(db, _cause(viewer)) or await profiles.tallies(db, viewer.id)
        )

    async def start(self, actor: Player) -> AnyPublicTable:
        """Deal the lesson, or go on with one that the player has begun. Raises Refused."""
        if begun := await self._matchmaking.resume_any(actor, lambda t: t.kind is Kind.LESSON):
            return begun
        lobby = self._store.new_lobby(Kind.LESSON, Setup(lesson.RULES))
        lobby = await self._hosting.with_computer(lobby, Level.EASY, actor.id)
        return await self._hosting.host(actor, replace(lobby, secret=lesson.SECRET, starting=True))

    async def skip(self, actor: Player, table_id: int) -> None:
        if (await self._store.game(table_id)).kind is not Kind.LESSON:
            raise Refused(Reason.STALE)
        _, seat = await self._play.view(actor, table_id, Precondition())
        await self._play.move(actor, table_id, Resign(seat), Precondition())

    async def reward(self, tx: Transaction, table: Table) -> None:
        pupil = await self._players.get(table.people[0])
        if is_completed(table) and not await ledger.has_moved(tx, _cause(pupil)):
            await self._wallets.pay(tx, _cause(pupil), pupil.id, REWARD)
            games.mark_rewarded(tx, table.id)


def is_completed(table: Table) -> bool:
    """A pupil skips the lesson by resigning."""
    return bool(table.game.result and table.game.result.ending is Ending.PLAYED_OUT)


def _cause(player: Player) -> str:
    """The ledger key names their first account, so that a new one earns no second reward."""
    return f"lesson:{player.account_ids[0]}"
