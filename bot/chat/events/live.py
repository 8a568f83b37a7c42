"""Keeps each event's message current, in every chat that has opened it."""

from collections.abc import Collection

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.live import LiveMessages
from bot.chat.delivery.queues import ChatQueues
from bot.chat.delivery.sender import ChatSender
from bot.chat.events.screens import event_screen
from bot.core.chats import Chat
from bot.core.core import Core
from bot.core.messages import MessageKey
from bot.core.people import Player
from engine.table import Event

# Sign-ups and results come in bursts, and the group's tables need its few edits too.
GATHERS_SECONDS = 5


class EventMessages(LiveMessages):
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
