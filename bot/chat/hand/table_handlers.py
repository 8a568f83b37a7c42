"""/table and /stop: commands about one of a group's games."""

from collections.abc import Sequence
from dataclasses import dataclass

from aiogram import Router

from bot.chat.delivery.tables import TableMessages
from bot.chat.hand import buttons
from bot.chat.hand.table_screens import confirm_stop, which_game
from bot.chat.ui.buttons import Dismiss
from bot.chat.updates.caller import Caller
from bot.chat.updates.routing import command
from bot.core.refusals import Reason, Refused
from bot.core.tables.snapshots import Snapshots
from bot.core.tables.stopping import Stopping
from bot.core.tables.store import TableStore
from engine.table import AnyTable, Lobby

MOST_LISTED = 20


@dataclass
class TableHandlers:
    store: TableStore
    messages: TableMessages
    snapshots: Snapshots
    stopping: Stopping

    def register(self, router: Router) -> None:
        on_tap = router.callback_query.register
        router.message.register(self.show_table, command("table"))
        on_tap(self.show_chosen, buttons.ShowTable.filter())
        router.message.register(self.ask_to_stop, command("stop"))
        on_tap(self.stop, buttons.Stop.filter())
        on_tap(self.dismiss, Dismiss.filter())

    async def show_table(self, caller: Caller) -> None:
        meant = self._meant(caller, self.store.in_group(caller.group.id))
        if len(meant) == 1:
            caller.bring_down(self.messages, meant[0].id)
        else:
            listed = [await self.snapshots.of(table.id) for table in meant]
            caller.reply(which_game(caller.locale, listed, to_stop=False))

    async def show_chosen(self, caller: Caller, tap: buttons.ShowTable) -> None:
        if not caller.menu:
            raise Refused(Reason.STALE)
        caller.bring_down(self.messages, (await self._own_table(caller, tap.table)).id)
        caller.dismiss()

    async def ask_to_stop(self, caller: Caller) -> None:
        group = await caller.administered()
        tables = self.store.in_group(group.id)
        # A lobby is meant only by a reply, or when no game is going on.
        replied = caller.replied_to and self.messages.subject_at(caller.chat, caller.replied_to)
        tables = [t for t in tables if not isinstance(t, Lobby) or t.id == replied] or tables
        listed = [await self.snapshots.of(table.id) for table in self._meant(caller, tables)]
        if len(listed) == 1:
            caller.reply(confirm_stop(caller.locale, listed[0]))
        else:
            caller.reply(which_game(caller.locale, listed, to_stop=True))

    async def stop(self, caller: Caller, tap: buttons.Stop) -> None:
        group = await caller.administered()
        table = await self._own_table(caller, tap.table)
        if tap.sure:
            await self.stopping.stop(table.id, admin_of=group.id)
            caller.dismiss()
        else:
            caller.show(confirm_stop(caller.locale, await self.snapshots.of(table.id)))

    async def dismiss(self, caller: Caller) -> None:
        await caller.administered()
        caller.dismiss()

    def _meant(self, caller: Caller, tables: Sequence[AnyTable]) -> Sequence[AnyTable]:
        """The table replied to, else the caller's, else this topic's, else all."""
        if not tables:
            hidden = any(table.group_id == caller.group.id for table in self.store.games)
            raise Refused(Reason.PLAYED_IN_PRIVATE if hidden else Reason.NO_GAME)
        replied = caller.replied_to and self.messages.subject_at(caller.chat, caller.replied_to)
        return (
            [table for table in tables if table.id == replied]
            or [table for table in tables if caller.person and table.seat(caller.person.id)]
            or [table for table in tables if table.topic == caller.topic]
            or tables
        )[:MOST_LISTED]

    async def _own_table(self, caller: Caller, table_id: int) -> AnyTable:
        table = await self.store.get(table_id)
        if table.group_id != caller.group.id or not table.live:
            raise Refused(Reason.STALE)
        return table
