"""Reads the leaderboards, on a separate connection so that no move waits for it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.clocks import Clocks
from bot.core.listing import Listing
from bot.core.people import Player, PublicPlayer
from bot.core.people.my_groups import MyGroups
from bot.core.people.players import Players
from bot.core.standings.seasons import TROPHIES, Seasons
from engine.scoring.boards import Board, Contest, Season, Standing, season_board
from storage import profiles, scores, seasons
from storage.database import Database, Reader

ROWS = 10
PAST_LISTED, WINNERS_LISTED = 8, 6


@dataclass(frozen=True, slots=True, kw_only=True)
class BoardPage(Listing[Standing]):
    viewer: PublicPlayer
    own: Standing | None
    players: Mapping[int, PublicPlayer]


class RatingPage(NamedTuple):
    board: BoardPage
    rank: int | None
    """The viewer's rank by rating among all players, whichever the board."""


class SeasonPage(NamedTuple):
    season: Season
    board: BoardPage
    now: float


class PastSeason(NamedTuple):
    season: Season
    winners: tuple[tuple[int, PublicPlayer], ...]
    """Each after their place."""


@dataclass
class Boards:
    _db: Database
    _players: Players
    _my_groups: MyGroups
    _seasons: Seasons
    _clocks: Clocks

    async def rating(
        self, viewer: Player, board: Board, number: int, size: int = ROWS
    ) -> RatingPage:
        if board.group_id:
            await self._my_groups.check_insider(viewer, board.group_id)
        page = await self._page(viewer, board.name_at(self._clocks.now()), number, size)
        if board == Board():  # ranking the viewer is most of the work, and is done already
            return RatingPage(page, page.own.rank if page.own else None)
        return RatingPage(page, await overall_rank(self._db.reader, viewer.id))

    async def season(self, viewer: Player, number: int, size: int = ROWS) -> SeasonPage:
        season = await self._seasons.current()
        page = await self._page(viewer, season_board(season.id), number, size)
        return SeasonPage(season, page, self._clocks.now())

    async def past_seasons(self) -> tuple[PastSeason, ...]:
        past = []
        for season in await seasons.won(self._db.reader, PAST_LISTED):
            honours = await profiles.honoured_in(self._db.reader, Contest.SEASON, season.id)
            podium = [honour for honour in honours if honour.place <= TROPHIES][:WINNERS_LISTED]
            players = await self._players.public(honour.player_id for honour in podium)
            past.append(PastSeason(season, tuple((h.place, players[h.player_id]) for h in podium)))
        return tuple(past)

    async def prune(self) -> None:
        if await scores.has_past(self._db.reader, now := self._clocks.now()):
            async with self._db.transaction() as tx:
                scores.prune(tx, now)

    async def _page(self, viewer: Player, board: str, number: int, size: int) -> BoardPage:
        found = await scores.page(self._db.reader, board, number * size, size + 1)
        rows, more = tuple(found[:size]), len(found) > size
        own = await scores.standing(self._db.reader, board, viewer.id)
        players = await self._players.public([viewer.id, *(row.player_id for row in rows)])
        return BoardPage(rows, number, more, viewer=players[viewer.id], own=own, players=players)


async def overall_rank(db: Reader, player_id: int) -> int | None:
    standing = await scores.standing(db, Board().name_at(0), player_id)
    return standing.rank if standing else None
