"""/play: tables without a group."""

from bot.chat.delivery.budgets import Urgency
from bot.chat.hand.messages import TableMessages
from bot.chat.lobby import buttons
from bot.chat.lobby import play_screens as screens
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller
from bot.chat.updates.filters import Routes
from bot.core.core import Core
from bot.core.tables.matchmaking import Matchmaking
from engine import Rules
from engine.scoring.achievements import Variant
from engine.table.table import Table
from storage.messages import MessageKey

routes = Routes()


@routes.page(Page.PLAY)
async def show_menu(caller: Caller, services: Core) -> None:
    games = services.tables.set_aside_by(caller.player.id)
    snapshots = [await services.snapshots.of(table.id) for table in games]
    caller.show(
        screens.play_menu(caller.locale, services.tables.of_player(caller.player.id), snapshots)
    )


@routes.private_tap(screens.AgainstComputers)
async def against_computers(
    caller: Caller,
    tap: screens.AgainstComputers,
    matchmaking: Matchmaking,
    table_messages: TableMessages,
) -> None:
    if tap.deal is None:
        return caller.show(screens.computers_menu(caller.locale, tap))
    rules = Rules(transfer=tap.variant is Variant.TRANSFER)
    table = await matchmaking.against_computers(
        caller.player, tap.level, tap.count, rules, at_once=tap.deal
    )
    return _go_to(caller, table, table_messages)


@routes.private_tap(screens.QuickGame)
async def quick_game(
    caller: Caller, matchmaking: Matchmaking, table_messages: TableMessages
) -> None:
    _go_to(caller, await matchmaking.quick(caller.player), table_messages)


@routes.private_tap(screens.OpenTable)
async def open_table(
    caller: Caller, tap: screens.OpenTable, matchmaking: Matchmaking, table_messages: TableMessages
) -> None:
    _go_to(caller, await matchmaking.open(caller.player, public=tap.public), table_messages)


@routes.private_tap(screens.ListTables)
async def list_tables(caller: Caller, tap: screens.ListTables, services: Core) -> None:
    fitting = list(filter(tap.admits, services.matchmaking.open_tables(caller.player)))
    rest = fitting[tap.page * screens.LISTED :]
    snapshots = [await services.snapshots.of(table.id) for table in rest[: screens.LISTED]]
    caller.show(
        screens.public_tables(caller.locale, tap, snapshots, more=len(rest) > screens.LISTED)
    )


@routes.private_tap(buttons.Resume)
async def resume(
    caller: Caller, tap: buttons.Resume, matchmaking: Matchmaking, table_messages: TableMessages
) -> None:
    table = await matchmaking.resume(caller.player, tap.table)
    table_messages.redraw(MessageKey(table.id, caller.chat), Urgency.PROMPT, anew=True)


def _go_to(caller: Caller, table: Table, table_messages: TableMessages) -> None:
    """The table takes the menu's place."""
    table_messages.redraw(MessageKey(table.id, caller.chat), Urgency.PROMPT, anew=True)
    caller.dismiss()
