"""Reads the leaderboards, on a separate connection so that no move waits for it."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.core.clocks import Clocks
from bot.core.people import Player
from bot.core.people.players import Players
from engine.scoring.boards import Board, Season, Standing, season_board
from storage import scores
from storage.database import Database

ROWS = 10


@dataclass(frozen=True, slots=True)
class BoardPage:
    number: int
    """Counted from 0."""
    rows: list[Standing]
    more: bool
    asker: Player
    own: Standing | None
    players: Mapping[int, Player]


@dataclass
class Boards:
    _db: Database
    _players: Players
    _clocks: Clocks

    async def page(self, board: Board, number: int, asker: Player) -> BoardPage:
        return await self._page(board.name_at(self._clocks.now()), number, asker)

    async def season_page(self, season: Season, number: int, asker: Player) -> BoardPage:
        return await self._page(season_board(season.id), number, asker)

    async def rank(self, player: Player) -> int | None:
        """The player's rank by rating among all players."""
        standing = await scores.standing(self._db.reader, Board().name_at(0), player.id)
        return standing.rank if standing else None

    async def prune(self) -> None:
        if await scores.has_past(self._db.reader, now := self._clocks.now()):
            async with self._db.transaction() as tx:
                scores.prune(tx, now)

    async def _page(self, board: str, number: int, asker: Player) -> BoardPage:
        rows = await scores.page(self._db.reader, board, number * ROWS, ROWS + 1)
        own = await scores.standing(self._db.reader, board, asker.id)
        players = await self._players.by_id([asker.id, *(row.player_id for row in rows[:ROWS])])
        return BoardPage(number, rows[:ROWS], len(rows) > ROWS, asker, own, players)
