"""Keeps a group's list of events current, for as long as its message shows that list."""

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.live import LiveMessages
from bot.chat.delivery.queues import ChatQueues
from bot.chat.delivery.replies import Replies
from bot.chat.delivery.sender import ChatSender
from bot.chat.events.buttons import NewEvent
from bot.chat.events.live import GATHERS_SECONDS
from bot.chat.events.screens import list_screen
from bot.chat.ui.screen import Screen
from bot.core.chats import Chat
from bot.core.core import Core
from bot.core.messages import MessageKey, SentMessage
from engine.table import Event, EventKind

# An event for everyone redraws every group's list, so its changes are collected for longer.
GATHERS_FOR_ALL_SECONDS = 60
_ONLY = 0
"""The subject's id: a group has one list of a kind, and a new one replaces it."""


class EventLists(LiveMessages):
    def __init__(self, queues: ChatQueues, core: Core, replies: Replies, kind: EventKind) -> None:
        super().__init__(queues, core)
        self.subject = f"{kind}s"
        self._kind, self._pages = kind, core.events.pages
        core.events.watchers.add(self._changed)
        replies.watchers.add(self._replied)

    def _replied(self, chat: Chat, sent: SentMessage, screen: Screen) -> None:
        """Follow a reply or a menu that shows the list, and let go of one that no longer does."""
        key = MessageKey(_ONLY, chat, self.subject)
        actions = (button.action for row in screen.rows for button in row)
        if chat.in_group and NewEvent(kind=self._kind) in actions:  # only its list has this
            self.adopt(_ONLY, chat, sent)
            self._messages[key].shown = screen
        elif (followed := self._messages.get(key)) and followed.sent == sent:
            self._forget(key)

    def _changed(self, event: Event) -> None:
        if event.kind is not self._kind:
            return
        if not event.group_id:
            self.redraw_subject(_ONLY, Urgency.BULK, self._clocks.scaled(GATHERS_FOR_ALL_SECONDS))
        elif self.has(key := MessageKey(_ONLY, Chat.of_group(event.group_id), self.subject)):
            self.redraw(key, Urgency.BULK, delay=self._clocks.scaled(GATHERS_SECONDS))

    async def _draw(self, sender: ChatSender, key: MessageKey) -> None:
        message = self._messages.get(key)
        if not (message and message.sent and sender.holds(message.sent)):
            self._forget(key)  # the message is gone, and a list is sent only on request
            return
        listed = await self._pages.listed(sender.owner, self._kind)
        if listed.live or message.shown:
            await self.show(sender, key, list_screen(sender.locale, listed), None, last=False)
        else:  # an empty list that outlived a restart, which every start would otherwise redraw
            await self.take_down(sender, key)
