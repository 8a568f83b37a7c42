"""/play: tables without a group."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.delivery.tables import TableMessages
from bot.chat.lobby import buttons
from bot.chat.lobby import play_screens as screens
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller
from bot.chat.updates.routing import Private, add_page
from bot.core.tables.snapshots import Search
from bot.core.tables.wiring import TableServices
from engine import Rules
from engine.scoring.achievements import Variant
from engine.table import AnyPublicTable


@dataclass
class PlayHandlers:
    tables: TableServices
    messages: TableMessages

    def register(self, router: Router) -> None:
        add_page(router, Page.PLAY, self.show_menu)

    async def show_menu(self, caller: Caller) -> None:
        set_aside = await self.tables.snapshots.set_aside_by(caller.player.id)
        own = self.tables.directory.table_of(caller.player.id)
        caller.show(screens.play_menu(caller.locale, own, set_aside))

    async def against_computers(
        self, caller: Caller, tap: Private[screens.AgainstComputers]
    ) -> None:
        if tap.deal is None:
            return caller.show(screens.computers_menu(caller.locale, tap))
        rules = Rules(transfer=tap.variant is Variant.TRANSFER, teams=tap.variant is Variant.TEAMS)
        table = await self.tables.matchmaking.against_computers(
            caller.player, tap.level, tap.count, rules, at_once=tap.deal
        )
        return self._go_to(caller, table)

    async def quick_game(self, caller: Caller, tap: Private[screens.QuickGame]) -> None:
        self._go_to(caller, await self.tables.matchmaking.quick(caller.player, teams=tap.teams))

    async def open_table(self, caller: Caller, tap: Private[screens.OpenTable]) -> None:
        choices = ["speed=days"] if tap.over_days else []
        table = await self.tables.matchmaking.open(caller.player, choices, public=tap.public)
        self._go_to(caller, table)

    async def list_tables(self, caller: Caller, tap: Private[screens.ListTables]) -> None:
        search, snapshots = Search(tap.most_stake, tap.variant), self.tables.snapshots
        page = await snapshots.public_lobbies(caller.player, screens.LISTED, tap.page, search)
        caller.show(screens.public_tables(caller.locale, tap, page))

    async def resume(self, caller: Caller, tap: Private[buttons.Resume]) -> None:
        table = await self.tables.matchmaking.resume(caller.player, tap.table)
        self.messages.redraw_own(table.id, caller.player.id, anew=True)

    def _go_to(self, caller: Caller, table: AnyPublicTable) -> None:
        """Replace the menu with the table."""
        self.messages.redraw_own(table.id, caller.player.id, anew=True)
        caller.dismiss()
