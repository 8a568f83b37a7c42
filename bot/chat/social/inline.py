"""Typing the bot's name in any chat: it offers an invitation card."""

from contextlib import suppress
from dataclasses import dataclass

from aiogram import Router
from aiogram.types import InlineQuery, Message

from bot.chat.delivery.client import TelegramClient
from bot.chat.social import screens
from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import Button, page_link
from bot.chat.updates.routing import has
from bot.core.people.players import Players
from bot.core.refusals import Refused
from bot.core.social.cards import InvitationCards
from bot.locales import locale_for


@dataclass
class InlineHandlers:
    cards: InvitationCards
    players: Players
    client: TelegramClient

    def register(self, router: Router) -> None:
        router.inline_query.register(self.offer)
        router.message.register(self.ignore, has("via_bot"))

    async def offer(self, query: InlineQuery) -> None:
        """Telegram sends a query at every keystroke, so this must store nothing."""
        player = await self.players.find(query.from_user.id)
        _ = locale_for(player.language if player else query.from_user.language_code or "")
        if player and player.reachable:
            with suppress(Refused):
                card = screens.card(_, player, self.cards.token_for(player))
                await self.client.answer_inline(query.id, card)
                return
        start = Button(_("Open the bot first"), page_link(Page.PLAY))
        await self.client.answer_inline(query.id, start)

    async def ignore(self, message: Message) -> None:
        """A sent card comes back to the bot as a message, which is neither a command nor talk."""
