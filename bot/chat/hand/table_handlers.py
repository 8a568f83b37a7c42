"""/table and /stop: commands about one of a group's games."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.delivery.tables import TableMessages
from bot.chat.hand import buttons
from bot.chat.hand.table_screens import confirm_stop, which_game
from bot.chat.ui.buttons import Dismiss
from bot.chat.updates.caller import Caller
from bot.chat.updates.routing import command
from bot.core.people.rights import Rights
from bot.core.refusals import Reason, Refused
from bot.core.tables.wiring import TableServices


@dataclass
class TableHandlers:
    tables: TableServices
    rights: Rights
    messages: TableMessages

    def register(self, router: Router) -> None:
        router.message.register(self.show_table, command("table"))
        router.message.register(self.ask_to_stop, command("stop"))

    async def show_table(self, caller: Caller) -> None:
        place = await caller.place(self.messages)
        meant = await self.tables.nearby.tables(caller.actor, place, to_stop=False)
        if len(meant) == 1:
            caller.bring_down(self.messages, meant[0].table.id)
        else:
            caller.reply(which_game(caller.locale, meant, to_stop=False))

    async def show_chosen(self, caller: Caller, tap: buttons.ShowTable) -> None:
        if not caller.menu:
            raise Refused(Reason.STALE)
        await self.tables.nearby.table(caller.actor, caller.group.id, tap.table, to_stop=False)
        caller.bring_down(self.messages, tap.table)
        caller.dismiss()

    async def ask_to_stop(self, caller: Caller) -> None:
        place = await caller.place(self.messages)
        meant = await self.tables.nearby.tables(caller.actor, place, to_stop=True)
        if len(meant) == 1:
            caller.reply(confirm_stop(caller.locale, meant[0]))
        else:
            caller.reply(which_game(caller.locale, meant, to_stop=True))

    async def stop(self, caller: Caller, tap: buttons.Stop) -> None:
        if tap.sure:
            await self.tables.stopping.stop(caller.actor, tap.table)
            caller.dismiss()
        else:
            nearby = self.tables.nearby
            chosen = await nearby.table(caller.actor, caller.group.id, tap.table, to_stop=True)
            caller.show(confirm_stop(caller.locale, chosen))

    async def dismiss(self, caller: Caller, tap: Dismiss) -> None:
        await self.rights.check_admin(caller.actor, caller.group.id)
        caller.dismiss()
