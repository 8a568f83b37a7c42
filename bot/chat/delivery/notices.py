"""Sends the notices in the outbox. Each feature registers the wording of its own."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, TypeVar

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.failures import NoPhotos, Rejected, Unusable
from bot.chat.delivery.queues import ChatQueues, SendJob
from bot.chat.delivery.sender import ChatSender
from bot.chat.ui.screen import Screen
from bot.core.chats import Chat
from bot.core.messages import SentMessage
from bot.core.notices import Notice, Outbox, OutboxEntry
from bot.core.people import Group, Player
from bot.locales import Locale

N = TypeVar("N", bound=Notice)
Reader = Player | Group
Wording = Callable[[Locale, N, Reader], Awaitable[Screen]]
FollowUp = Callable[[N, Chat, SentMessage], None]


class NoticeSender:
    def __init__(self, queues: ChatQueues, outbox: Outbox) -> None:
        self._queues = queues
        self._outbox = outbox
        self.wordings: dict[str, tuple[type[Notice], Wording[Any]]] = {}
        self._follow_ups: dict[type[Notice], FollowUp[Any]] = {}

    def words(self, *kinds: type[N]) -> Callable[[Wording[N]], None]:
        """A decorator that registers the function which turns such notices into screens."""
        return lambda wording: self.wordings.update({kind.kind: (kind, wording) for kind in kinds})

    def after_sending(self, kind: type[N], follow_up: FollowUp[N]) -> None:
        """For a notice whose message must be changed or deleted later."""
        self._follow_ups[kind] = follow_up

    def send(self, entry: OutboxEntry) -> None:
        stored = json.loads(entry.notice)
        kind, wording = self.wordings[stored["kind"]]

        async def deliver(sender: ChatSender) -> None:
            notice = kind.model_validate(stored)
            screen = await wording(sender.locale, notice, sender.owner)
            try:
                sent = await _send(sender, screen, entry.topic)
            except Rejected:
                self._outbox.done(entry)
                raise
            self._outbox.done(entry)
            if follow_up := self._follow_ups.get(kind):
                follow_up(notice, entry.chat, sent)

        urgency = Urgency.BULK if kind.bulk else Urgency.REPLY
        self._queues.put(entry.chat, entry, SendJob(deliver, urgency))


async def _send(sender: ChatSender, screen: Screen, topic: int | None) -> SentMessage:
    """As text if photos are forbidden, and outside its topic if that is closed or deleted."""
    try:
        return await sender.send(sender.fit(screen), topic)
    except NoPhotos:
        return await _send(sender, replace(screen, photo=None), topic)
    except Unusable:
        if topic is None:
            raise
        return await _send(sender, screen, None)
