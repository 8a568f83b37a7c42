"""/rating and /season."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.standings.board_screens import OpenBoard, rating_screen
from bot.chat.standings.season_screens import (
    OpenPastSeasons,
    OpenSeason,
    past_seasons,
    season_screen,
)
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller
from bot.chat.updates.routing import add_page
from bot.core.clocks import Clocks
from bot.core.people.players import Players
from bot.core.standings.boards import Boards
from bot.core.standings.seasons import Seasons
from engine.scoring.boards import Board


@dataclass
class BoardHandlers:
    boards: Boards
    clocks: Clocks
    seasons: Seasons
    players: Players

    def register(self, router: Router) -> None:
        on_tap = router.callback_query.register
        add_page(router, Page.RATING, self.rating, in_groups=True)
        on_tap(self.open_board, OpenBoard.filter())
        add_page(router, Page.SEASON, self.season)
        on_tap(self.open_season, OpenSeason.filter())
        on_tap(self.open_past_seasons, OpenPastSeasons.filter())

    async def rating(self, caller: Caller) -> None:
        await self.open_board(caller, OpenBoard(here=bool(caller.in_group)))

    async def open_board(self, caller: Caller, tap: OpenBoard) -> None:
        board = Board(tap.measure, tap.period, tap.variant, caller.group.id if tap.here else None)
        page = await self.boards.page(board, tap.page, caller.player)
        rank = await self.boards.rank(caller.player)
        caller.show(rating_screen(caller.locale, tap, page, rank, caller.in_group))

    async def season(self, caller: Caller) -> None:
        await self.open_season(caller, OpenSeason())

    async def open_season(self, caller: Caller, tap: OpenSeason) -> None:
        season, now = await self.seasons.current(), self.clocks.now()
        page = await self.boards.season_page(season, tap.page, caller.player)
        caller.show(season_screen(caller.locale, season, page, now, in_group=bool(caller.in_group)))

    async def open_past_seasons(self, caller: Caller) -> None:
        past = await self.seasons.past()
        winners = await self.players.by_id(h.player_id for entry in past for h in entry.winners)
        caller.show(past_seasons(caller.locale, past, winners))
