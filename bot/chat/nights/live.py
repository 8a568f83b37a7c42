"""Keeps each game night's message current in its group, and the group's list of them."""

from collections.abc import Collection

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.lists import GroupLists
from bot.chat.delivery.live import LiveMessages
from bot.chat.delivery.queues import ChatQueues
from bot.chat.delivery.sender import ChatSender
from bot.chat.nights.screens import NewNight, list_screen, night_screen
from bot.chat.ui.screen import Screen
from bot.core.chats import Chat
from bot.core.core import Core
from bot.core.messages import MessageKey
from bot.core.people import Group, Player
from bot.locales import Locale
from engine.table.night import Night

# Sign-ups and answers come in bursts, and the group's tables need its few edits too.
GATHERS_SECONDS = 5


class NightMessages(LiveMessages):
    subject = "night"

    def __init__(self, queues: ChatQueues, core: Core) -> None:
        super().__init__(queues, core.infra, core.people)
        self._nights = core.nights.registry
        self._named: dict[int, Collection[int]] = {}
        self._nights.watchers.add(self._changed)
        core.people.players.watchers.add(self._player_changed)

    def _changed(self, night: Night) -> None:
        """Redraw the group's message, or send it if a restart kept it from being sent."""
        if night.live:
            key = MessageKey(night.id, Chat.of_group(night.group_id), self.subject)
            self.redraw(key, Urgency.BULK, delay=self._clocks.scaled(GATHERS_SECONDS))

    def _player_changed(self, old: Player, new: Player) -> None:
        for night_id, player_ids in self._named.items():
            if new.id in player_ids and old.appearance != new.appearance:
                self.redraw_subject(night_id, Urgency.BULK)

    async def _draw(self, sender: ChatSender, key: MessageKey) -> None:
        snapshot = await self._nights.snapshot(key.subject_id)
        night = snapshot.night
        self._named[night.id] = snapshot.players.keys()
        screen, topic = night_screen(sender.locale, snapshot), self._asked_in.get(key, night.topic)
        await self.show(sender, key, screen, topic, last=not night.live)
        if not night.live:
            self._named.pop(night.id, None)


class NightLists(GroupLists):
    subject, mark = "nights", NewNight

    def __init__(self, queues: ChatQueues, core: Core) -> None:
        super().__init__(queues, core.infra, core.people)
        self._nights = core.nights.registry
        self._nights.watchers.add(lambda night: self.refresh(night.group_id, GATHERS_SECONDS))

    async def _listing(self, _: Locale, group: Group) -> tuple[Screen, bool]:
        listed = await self._nights.listed(group)
        return list_screen(_, listed, in_group=True), bool(listed)
