"""/play: tables without a group."""

from bot.chat.delivery.budgets import Urgency
from bot.chat.hand.messages import Spots
from bot.chat.lobby import buttons
from bot.chat.lobby import play_screens as screens
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller
from bot.chat.updates.filters import Routes
from bot.core.core import Services
from bot.core.tables.matchmaking import Matchmaking
from engine import Rules
from engine.scoring.achievements import Variant
from engine.table.table import Table
from storage.messages import Spot

routes = Routes()


@routes.page(Page.PLAY)
async def show_menu(caller: Caller, services: Services) -> None:
    games = services.tables.set_aside_by(caller.player.id)
    scenes = [await services.scenes.of(table.id) for table in games]
    caller.show(
        screens.play_menu(caller.locale, services.tables.of_player(caller.player.id), scenes)
    )


@routes.private_tap(screens.AgainstComputers)
async def against_computers(
    caller: Caller, tap: screens.AgainstComputers, matchmaking: Matchmaking, spots: Spots
) -> None:
    if tap.deal is None:
        return caller.show(screens.computers_menu(caller.locale, tap))
    rules = Rules(transfer=tap.variant is Variant.TRANSFER)
    table = await matchmaking.against_computers(
        caller.player, tap.level, tap.count, rules, at_once=tap.deal
    )
    return _go_to(caller, table, spots)


@routes.private_tap(screens.QuickGame)
async def quick_game(caller: Caller, matchmaking: Matchmaking, spots: Spots) -> None:
    _go_to(caller, await matchmaking.quick(caller.player), spots)


@routes.private_tap(screens.OpenTable)
async def open_table(
    caller: Caller, tap: screens.OpenTable, matchmaking: Matchmaking, spots: Spots
) -> None:
    _go_to(caller, await matchmaking.open(caller.player, public=tap.public), spots)


@routes.private_tap(screens.ListTables)
async def list_tables(caller: Caller, tap: screens.ListTables, services: Services) -> None:
    fitting = list(filter(tap.admits, services.matchmaking.open_tables(caller.player)))
    rest = fitting[tap.page * screens.LISTED :]
    scenes = [await services.scenes.of(table.id) for table in rest[: screens.LISTED]]
    caller.show(screens.public_tables(caller.locale, tap, scenes, more=len(rest) > screens.LISTED))


@routes.private_tap(buttons.Resume)
async def resume(
    caller: Caller, tap: buttons.Resume, matchmaking: Matchmaking, spots: Spots
) -> None:
    table = await matchmaking.resume(caller.player, tap.table)
    spots.redraw(Spot(table.id, caller.chat), Urgency.PROMPT, anew=True)


def _go_to(caller: Caller, table: Table, spots: Spots) -> None:
    """The table takes the menu's place."""
    spots.redraw(Spot(table.id, caller.chat), Urgency.PROMPT, anew=True)
    caller.dismiss()
