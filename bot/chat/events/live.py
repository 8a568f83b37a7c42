"""Keeps the messages about events current: an event's own, a group's lists, and roll calls."""

from collections.abc import Collection

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.live import LiveMessages
from bot.chat.delivery.notices import NoticeSender
from bot.chat.delivery.queues import ChatQueues
from bot.chat.delivery.replies import Replies
from bot.chat.delivery.sender import ChatSender
from bot.chat.events.buttons import NewEvent
from bot.chat.events.night_notice_screens import late_call
from bot.chat.events.screens import event_screen, list_screen
from bot.chat.ui.screen import Screen
from bot.core.chats import Chat
from bot.core.core import Core
from bot.core.events.notices import RollCall
from bot.core.messages import MessageKey, SentMessage
from bot.core.people import Player
from engine.table import Event, EventKind, Stage

# Sign-ups and results come in bursts, and the group's tables need its few edits too.
GATHERS_SECONDS = 5
# An event for everyone redraws every group's list, so its changes are collected for longer.
GATHERS_FOR_ALL_SECONDS = 60
_ONLY = 0
"""A list's subject id: a group has one list of a kind, and a new one replaces it."""


class EventMessages(LiveMessages):
    """An event's message, in every chat that has opened it."""

    subject = "event"

    def __init__(self, queues: ChatQueues, core: Core) -> None:
        super().__init__(queues, core)
        self._pages = core.events.pages
        self._delay = self._clocks.scaled(GATHERS_SECONDS)
        self._named: dict[int, Collection[int]] = {}
        core.events.watchers.add(self._changed)
        core.people.players.watchers.add(self._player_changed)

    def _changed(self, event: Event) -> None:
        self.redraw_subject(event.id, Urgency.BULK, self._delay)
        if event.live and event.group_id:  # also send the group's, if a restart prevented that
            key = MessageKey(event.id, Chat.of_group(event.group_id), self.subject)
            self.redraw(key, Urgency.BULK, delay=self._delay)

    def _player_changed(self, old: Player, new: Player) -> None:
        for event_id, player_ids in self._named.items():
            if new.id in player_ids and old.appearance != new.appearance:
                self.redraw_subject(event_id, Urgency.BULK, self._delay)

    async def _draw(self, sender: ChatSender, key: MessageKey) -> None:
        page = await self._pages.of(sender.owner, key.subject_id)
        event = page.event
        self._named[event.id] = page.players.keys()
        at_home = key.chat.in_group and key.chat.owner_id == event.group_id
        topic = self._asked_in.get(key, event.topic if at_home else None)
        await self.show(sender, key, event_screen(sender.locale, page), topic, last=not event.live)
        if not event.live:
            self._named.pop(event.id, None)


class EventLists(LiveMessages):
    """A group's list of events, for as long as its message shows that list."""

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


class RollCalls(LiveMessages):
    """Sent as notices, and deleted at the hour. The group's stays while latecomers can answer."""

    subject = RollCall.kind

    def __init__(self, queues: ChatQueues, core: Core, notices: NoticeSender) -> None:
        super().__init__(queues, core)
        self._pages = core.events.pages
        notices.after_sending(
            RollCall, lambda notice, chat, sent: self.adopt(notice.event_id, chat, sent)
        )
        core.events.watchers.add(lambda event: self.redraw_subject(event.id, Urgency.BULK))

    async def _draw(self, sender: ChatSender, key: MessageKey) -> None:
        page = await self._pages.of(sender.owner, key.subject_id)
        night = page.event
        if night.stage is Stage.RUNNING and key.chat.in_group:
            await self.show(sender, key, late_call(sender.locale, page), night.topic, last=False)
        elif night.stage is not Stage.CALLING:
            await self.take_down(sender, key)
