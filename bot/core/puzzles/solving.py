"""A player's attempts at puzzles, their streak, and its reward."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple

from bot.core.money.wallets import Wallets
from bot.core.people import Group, Player
from bot.core.people.my_groups import MOST_LISTED
from bot.core.people.players import Players
from bot.core.puzzles.library import Library
from bot.core.puzzles.names import Extra, Name
from bot.core.refusals import Reason, Refused
from bot.core.tables.thinking import ThinkingPool
from bot.core.watchers import Watchers
from bot.core.workers import NoWorker
from engine import Game, Move, Resign, Timeout, Undo
from engine.puzzles.attempt import Attempt
from engine.puzzles.making import Puzzle
from engine.scoring.money import Money
from storage import ledger, puzzles
from storage.database import Database, Reader, Transaction
from storage.puzzles import Morning
from storage.subscriptions import member_of

REWARD = Money(coins=3)
MOST_SOLVERS = 15


class PuzzlePage(NamedTuple):
    name: Name
    puzzle: Puzzle
    attempt: Attempt
    game: Game
    """Where the attempt has got to."""
    is_todays: bool
    streak: int
    reminded: bool
    next: Extra | None
    """Another puzzle, once they have had a go at this one."""


class Today(NamedTuple):
    day: date
    solved: bool
    streak: int


class Solvers(NamedTuple):
    first: list[tuple[Player, int]]
    """With their tries, the fewest first."""
    more: int


class GroupPage(NamedTuple):
    day: date
    puzzle: Puzzle
    is_todays: bool
    solvers: Solvers
    posted: Morning | None


@dataclass
class Solving:
    _db: Database
    _library: Library
    _players: Players
    _wallets: Wallets
    _pool: ThinkingPool

    def __post_init__(self) -> None:
        self._waiting: set[int] = set()
        self.watchers: Watchers[[int]] = Watchers()
        """Called with the id of a player whose attempt has changed."""
        self.solved: Watchers[[list[int], date]] = Watchers()
        """Called with the groups of one who has solved a daily puzzle, and its day."""

    async def today(self, viewer: Player) -> Today:
        db, day = self._db.quick_reader, self._library.today
        attempt = await puzzles.attempt(db, viewer.id, str(day))
        return Today(day, attempt.solved, attempt.streak or await _streak_before(db, viewer, day))

    async def page(self, viewer: Player, name: Name | None = None) -> PuzzlePage:
        """Without a name, today's."""
        db, today = self._db.quick_reader, await self.today(viewer)
        puzzle = await self._library.get(viewer, name := name or today.day)
        attempt = await puzzles.attempt(db, viewer.id, str(name))
        return PuzzlePage(
            name,
            puzzle,
            attempt,
            attempt.game(puzzle),
            is_todays=name == today.day,
            streak=today.streak,
            reminded=bool(await puzzles.morning(db, *viewer.chat)),
            next=None if attempt.is_open else await self._library.next_extra(viewer),
        )

    async def solvers(self, group: Group, day: date) -> Solvers:
        tries = await puzzles.solvers(self._db.reader, group.id, str(day))
        players = await self._players.many(list(tries)[:MOST_SOLVERS])
        return Solvers([(each, tries[each.id]) for each in players], len(tries) - len(players))

    async def of_group(self, group: Group, day: date) -> GroupPage:
        puzzle, solvers = await self._library.daily(day), await self.solvers(group, day)
        posted = await puzzles.morning(self._db.quick_reader, *group.chat)
        return GroupPage(day, puzzle, day == self._library.today, solvers, posted)

    async def move(self, actor: Player, name: Name, move: Move, version: int) -> None:
        """`version` is that of the attempt as the player saw it."""
        self._players.check_not_banned(actor)
        _, puzzle, attempt, game, *_ = await self.page(actor, name)
        if attempt.version != version or not attempt.is_open or actor.id in self._waiting:
            raise Refused(Reason.TABLE_CHANGED)
        if move.seat != puzzle.seat or isinstance(move, Undo | Resign | Timeout):
            raise Refused(Reason.STALE)
        if refusal := game.refusal(move):
            raise Refused(refusal, move=move)
        self._waiting.add(actor.id)
        try:
            answer = await self._pool.answer(game, move)
            await self._save(actor, name, attempt, attempt.after(puzzle, move, answer))
        except NoWorker:
            raise Refused(Reason.OVERLOADED) from None
        finally:
            self._waiting.remove(actor.id)

    async def try_again(self, actor: Player, name: Name) -> None:
        attempt = await puzzles.attempt(self._db.quick_reader, actor.id, str(name))
        if attempt.refuted:
            await self._save(actor, name, attempt, attempt.again())

    async def _save(self, player: Player, name: Name, old: Attempt, new: Attempt) -> None:
        async with self._db.transaction() as tx:
            is_deleted = (await self._players.current(tx, player.id)).deleted
            if is_deleted or await puzzles.attempt(tx, player.id, str(name)) != old:
                raise Refused(Reason.TABLE_CHANGED)
            if new.solved and name == (today := self._library.today):
                streak = await _streak_before(tx, player, today) + 1
                new = replace(new, streak=streak, rewarded=await self._reward(tx, player, today))
            puzzles.save_attempt(tx, player.id, str(name), new)
        self.watchers.tell(player.id)
        if new.solved and isinstance(name, date):
            self.solved.tell(await member_of(self._db.quick_reader, player.id, MOST_LISTED), name)

    async def _reward(self, tx: Transaction, player: Player, day: date) -> bool:
        """The ledger key names their first account, so that a new one earns no second reward."""
        if await ledger.has_moved(tx, cause := f"daily:{player.account_ids[0]}:{day}"):
            return False
        await self._wallets.pay(tx, cause, player.id, REWARD)
        return True


async def _streak_before(db: Reader, player: Player, day: date) -> int:
    return (await puzzles.attempt(db, player.id, str(day - timedelta(1)))).streak
