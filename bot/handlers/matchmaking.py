"""/play: tables without a group."""

from bot.delivery.budgets import Urgency
from bot.delivery.spots import Spots
from bot.handlers.caller import Caller
from bot.handlers.routes import Routes
from bot.screens import matchmaking as screens
from bot.screens import taps
from bot.screens.taps import Page
from bot.services.matchmaking import Matchmaking
from bot.services.services import Services
from engine import Rules
from engine.scoring.achievements import Variant
from storage.messages import Spot
from storage.model.table import Table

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


@routes.private_tap(taps.Resume)
async def resume(caller: Caller, tap: taps.Resume, matchmaking: Matchmaking, spots: Spots) -> None:
    table = await matchmaking.resume(caller.player, tap.table)
    spots.redraw(Spot(table.id, caller.chat), Urgency.PROMPT, anew=True)


def _go_to(caller: Caller, table: Table, spots: Spots) -> None:
    """The table takes the menu's place."""
    spots.redraw(Spot(table.id, caller.chat), Urgency.PROMPT, anew=True)
    caller.dismiss()
