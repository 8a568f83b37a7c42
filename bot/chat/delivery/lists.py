"""Keeps a list that a group asked for current, for as long as its message shows that list."""

from abc import abstractmethod

from aiogram.filters.callback_data import CallbackData

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.live import LiveMessages
from bot.chat.delivery.sender import ChatSender
from bot.chat.ui.screen import Screen
from bot.core.chats import Chat
from bot.core.messages import MessageKey, SentMessage
from bot.core.people import Group
from bot.locales import Locale

_ONLY = 0
"""The subject's id: a group has one list of a kind, and a new one replaces it."""


class GroupLists(LiveMessages):
    mark: type[CallbackData]
    """A button that only this kind of list has."""

    def hear_reply(self, chat: Chat, sent: SentMessage, screen: Screen) -> None:
        """Follow a reply or a menu that shows the list, and let go of one that no longer does."""
        key = MessageKey(_ONLY, chat, self.subject)
        actions = (button.action for row in screen.rows for button in row)
        if chat.in_group and any(isinstance(action, self.mark) for action in actions):
            self.adopt(key, sent)
            self._messages[key].shown = screen
        elif (followed := self._messages.get(key)) and followed.sent == sent:
            self._forget(key)

    def refresh(self, group_id: int | None, seconds: float) -> None:
        """Redraw a group's list, or with None every group's, after gathering changes so long."""
        if not group_id:
            self.redraw_subject(_ONLY, Urgency.BULK, self._clocks.scaled(seconds))
        elif self.has(key := MessageKey(_ONLY, Chat.of_group(group_id), self.subject)):
            self.redraw(key, Urgency.BULK, delay=self._clocks.scaled(seconds))

    @abstractmethod
    async def _listing(self, _: Locale, group: Group) -> tuple[Screen, bool]:
        """The list, and whether anything live is on it."""

    async def _draw(self, sender: ChatSender, key: MessageKey) -> None:
        assert isinstance(sender.owner, Group)
        message = self._messages.get(key)
        if not (message and message.sent and sender.holds(message.sent)):
            self._forget(key)  # nobody has asked for it to be sent again
            return
        screen, any_live = await self._listing(sender.locale, sender.owner)
        if any_live or message.shown:
            await self.show(sender, key, screen, None, last=False)
        else:  # or every start of the bot would redraw it
            await self.take_down(sender, key)
