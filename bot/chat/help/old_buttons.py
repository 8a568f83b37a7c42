"""The answer to any button that no handler can read, such as one of an earlier release."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.delivery.tables import TableMessages
from bot.chat.help.screens import home
from bot.chat.updates.caller import Caller
from bot.core.coach.lessons import Lessons
from bot.core.refusals import Reason, Refused
from bot.core.tables.directory import Directory


@dataclass
class OldButtons:
    directory: Directory
    lessons: Lessons
    messages: TableMessages

    def register(self, router: Router) -> None:
        """It takes every tap, so register it last."""
        router.callback_query.register(self.answer)

    async def answer(self, caller: Caller) -> None:
        """A group is sent nothing: its live messages were redrawn when the bot started."""
        if not caller.in_group:
            await self._show_afresh(caller)
        raise Refused(Reason.OUT_OF_DATE)

    async def _show_afresh(self, caller: Caller) -> None:
        if table := self.directory.followed_by(caller.player.id):
            self.messages.bring_down(table.id, caller.player.id)
        else:
            caller.reply(home(caller.locale, newcomer=await self.lessons.is_offered(caller.player)))
