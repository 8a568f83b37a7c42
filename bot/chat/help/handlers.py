"""/start, the help pages, and the answer to whatever no other handler takes."""

from dataclasses import dataclass, replace
from typing import Any

from aiogram import Router
from aiogram.types import Update

from bot.chat.delivery.tables import TableMessages
from bot.chat.help import screens as guide
from bot.chat.help.buttons import SetFirstLanguage
from bot.chat.help.language_screens import language_offer
from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import Screen
from bot.chat.updates.caller import Caller
from bot.chat.updates.middleware import Next
from bot.chat.updates.routing import Private, add_page, command, in_private
from bot.core.coach.lessons import Lessons
from bot.core.people.groups import Groups
from bot.core.people.settings import PlayerSettings
from bot.core.refusals import Reason, Refused
from bot.core.tables.directory import Directory
from bot.locales import is_spoken


@dataclass
class HelpHandlers:
    directory: Directory
    messages: TableMessages
    groups: Groups
    lessons: Lessons
    settings: PlayerSettings

    def register(self, router: Router) -> None:
        """Call it last: it takes every tap and private message that is left."""
        add_page(router, Page.HOME, self.home)
        add_page(router, Page.RULES, self.rules, in_groups=True)
        add_page(router, Page.HELP, self.commands, in_groups=True)
        router.message.register(self.start, command("start"))
        router.message.register(self.other_talk, in_private)
        router.callback_query.register(self.unreadable_button)

    async def home(self, caller: Caller) -> None:
        """Show the home page or, during a game, the player's hand."""
        if table := self.directory.game_of(caller.player.id):
            caller.dismiss()
            self.messages.bring_down(table.id, caller.player.id)
        else:
            caller.show(await self._home(caller))

    async def first_language(self, caller: Caller, tap: Private[SetFirstLanguage]) -> None:
        player = await self.settings.set_language(caller.player, tap.code)
        await self.home(replace(caller, person=player))

    async def rules(self, caller: Caller) -> None:
        caller.show(guide.rules(caller.locale, in_group=bool(caller.in_group)))

    async def commands(self, caller: Caller) -> None:
        caller.show(guide.commands(caller.locale, in_group=bool(caller.in_group)))

    async def start(self, caller: Caller, words: list[str]) -> None:
        if not caller.in_group:
            caller.reply(await self._home(caller))
            self.messages.redraw_chat(caller.chat)
            if table := self.directory.table_of(caller.player.id):  # they may have cleared the chat
                self.messages.bring_down(table.id, caller.player.id)
        # An "add to a group" link sends /start just after the bot has joined and greeted.
        elif await self.groups.first_greeting(caller.group.id) or not words:
            caller.reply(guide.greeting(caller.locale))

    async def other_talk(self, caller: Caller, event_update: Update) -> None:
        """Answer an unknown command with the list. In a game the middleware resends the hand."""
        message = event_update.message
        if message and message.text and not self.directory.game_of(caller.player.id):
            await self.commands(caller)

    async def unreadable_button(self, caller: Caller) -> None:
        """Such as an earlier release's. A group's live messages were redrawn at the start."""
        if not caller.in_group:
            if table := self.directory.followed_by(caller.player.id):
                self.messages.bring_down(table.id, caller.player.id)
            else:
                caller.reply(await self._home(caller))
        raise Refused(Reason.OUT_OF_DATE)

    async def _home(self, caller: Caller) -> Screen:
        return guide.home(caller.locale, newcomer=await self.lessons.is_offered(caller.player))


async def offer_languages(handler: Next, caller: Any, data: dict[str, Any]) -> Any:
    """Middleware, since a newcomer's first message may be any command or link."""
    try:
        return await handler(caller, data)
    finally:
        if caller.newcomer and not is_spoken(caller.player.language):
            caller.reply(language_offer(caller.locale))
