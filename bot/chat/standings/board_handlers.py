"""/rating and /season."""

from bot.chat.standings.board_screens import OpenBoard, rating_screen
from bot.chat.standings.season_screens import (
    OpenPastSeasons,
    OpenSeason,
    past_seasons,
    season_screen,
)
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller
from bot.chat.updates.filters import Routes
from bot.core.core import Core
from bot.core.standings.boards import Boards
from engine.scoring.boards import Board

routes = Routes()


@routes.page(Page.RATING, in_groups=True)
async def rating(caller: Caller, boards: Boards) -> None:
    await open_board(caller, OpenBoard(here=bool(caller.in_group)), boards)


@routes.tap(OpenBoard)
async def open_board(caller: Caller, tap: OpenBoard, boards: Boards) -> None:
    board = Board(tap.measure, tap.period, tap.variant, caller.group.id if tap.here else None)
    page, rank = await boards.page(board, tap.page, caller.player), await boards.rank(caller.player)
    caller.show(rating_screen(caller.locale, tap, page, rank, caller.in_group))


@routes.page(Page.SEASON, in_groups=True)
async def season(caller: Caller, services: Core) -> None:
    await open_season(caller, OpenSeason(), services)


@routes.tap(OpenSeason)
async def open_season(caller: Caller, tap: OpenSeason, services: Core) -> None:
    season, now = await services.seasons.current(), services.pace.now()
    page = await services.boards.season_page(season, tap.page, caller.player)
    caller.show(season_screen(caller.locale, season, page, now, in_group=bool(caller.in_group)))


@routes.tap(OpenPastSeasons)
async def open_past_seasons(caller: Caller, services: Core) -> None:
    past = await services.seasons.past()
    winners = await services.players.by_id(h.player_id for entry in past for h in entry.winners)
    caller.show(past_seasons(caller.locale, past, winners))
