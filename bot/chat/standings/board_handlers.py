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
from bot.core.standings.boards import Boards
from engine.scoring.boards import Board


@dataclass
class BoardHandlers:
    boards: Boards

    def register(self, router: Router) -> None:
        add_page(router, Page.RATING, self.rating, in_groups=True)
        add_page(router, Page.SEASON, self.season)

    async def rating(self, caller: Caller) -> None:
        await self.open_board(caller, OpenBoard(here=bool(caller.in_group)))

    async def open_board(self, caller: Caller, tap: OpenBoard) -> None:
        board = Board(tap.measure, tap.period, tap.variant, caller.group.id if tap.here else None)
        page = await self.boards.rating(caller.player, board, tap.page)
        caller.show(rating_screen(caller.locale, tap, page, caller.in_group))

    async def season(self, caller: Caller) -> None:
        await self.open_season(caller, OpenSeason())

    async def open_season(self, caller: Caller, tap: OpenSeason) -> None:
        page = await self.boards.season(caller.player, tap.page)
        caller.show(season_screen(caller.locale, page, in_group=bool(caller.in_group)))

    async def open_past_seasons(self, caller: Caller, tap: OpenPastSeasons) -> None:
        caller.show(past_seasons(caller.locale, await self.boards.past_seasons()))
