"""/play: tables without a group."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.delivery.tables import TableMessages
from bot.chat.lobby import buttons
from bot.chat.lobby import play_screens as screens
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller
from bot.chat.updates.routing import add_page, in_private
from bot.core.tables.matchmaking import Matchmaking
from bot.core.tables.snapshots import Snapshots
from bot.core.tables.store import TableStore
from engine import Rules
from engine.scoring.achievements import Variant
from engine.table import AnyTable


@dataclass
class PlayHandlers:
    store: TableStore
    snapshots: Snapshots
    matchmaking: Matchmaking
    messages: TableMessages

    def register(self, router: Router) -> None:
        on_tap = router.callback_query.register
        add_page(router, Page.PLAY, self.show_menu)
        on_tap(self.against_computers, screens.AgainstComputers.filter(), in_private)
        on_tap(self.quick_game, screens.QuickGame.filter(), in_private)
        on_tap(self.quick_game, screens.QuickTeams.filter(), in_private)
        on_tap(self.open_table, screens.OpenTable.filter(), in_private)
        on_tap(self.list_tables, screens.ListTables.filter(), in_private)
        on_tap(self.resume, buttons.Resume.filter(), in_private)

    async def show_menu(self, caller: Caller) -> None:
        snapshots = await self.snapshots.set_aside_by(caller.player.id)
        caller.show(
            screens.play_menu(caller.locale, self.store.of_player(caller.player.id), snapshots)
        )

    async def against_computers(self, caller: Caller, tap: screens.AgainstComputers) -> None:
        if tap.deal is None:
            return caller.show(screens.computers_menu(caller.locale, tap))
        rules = Rules(transfer=tap.variant is Variant.TRANSFER, teams=tap.variant is Variant.TEAMS)
        table = await self.matchmaking.against_computers(
            caller.player, tap.level, tap.count, rules, at_once=tap.deal
        )
        return self._go_to(caller, table)

    async def quick_game(self, caller: Caller, tap: screens.QuickGame | screens.QuickTeams) -> None:
        teams = isinstance(tap, screens.QuickTeams)
        self._go_to(caller, await self.matchmaking.quick(caller.player, teams=teams))

    async def open_table(self, caller: Caller, tap: screens.OpenTable) -> None:
        self._go_to(caller, await self.matchmaking.open(caller.player, public=tap.public))

    async def list_tables(self, caller: Caller, tap: screens.ListTables) -> None:
        fitting = list(filter(tap.admits, self.matchmaking.open_tables(caller.player)))
        rest = fitting[tap.page * screens.LISTED :]
        snapshots = [await self.snapshots.lobby(lobby) for lobby in rest[: screens.LISTED]]
        caller.show(
            screens.public_tables(caller.locale, tap, snapshots, more=len(rest) > screens.LISTED)
        )

    async def resume(self, caller: Caller, tap: buttons.Resume) -> None:
        table = await self.matchmaking.resume(caller.player, tap.table)
        self.messages.redraw_own(table.id, caller.player.id, anew=True)

    def _go_to(self, caller: Caller, table: AnyTable) -> None:
        """Replace the menu with the table."""
        self.messages.redraw_own(table.id, caller.player.id, anew=True)
        caller.dismiss()
