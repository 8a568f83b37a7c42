"""Replies to commands, and their menus. They are not stored, since a user can just ask again."""

import time
from collections.abc import Awaitable, Callable, Hashable

from cachetools import TTLCache

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.failures import Rejected, Unusable
from bot.chat.delivery.queues import ChatQueues, SendJob
from bot.chat.delivery.sender import ChatSender
from bot.chat.ui.refusals import cannot_write
from bot.chat.ui.screen import Screen
from bot.chat.ui.text import lines
from bot.core.chats import Chat
from bot.core.clocks import Clocks
from bot.core.messages import SentMessage
from bot.core.people import Group, Player
from bot.core.token_bucket import TokenBuckets
from bot.core.watchers import Watchers
from bot.locales import locale_of
from bot.wording.refusals import fault

LONGEST_BACKLOG = 8
# In a group, one person's first few requests are answered at once. Then they wait their turn.
BURST, REFILL_SECONDS, COOL_DOWN_SECONDS = 4, 60, 10

Deliver = Callable[[ChatSender], Awaitable[None]]


class Replies:
    def __init__(self, queues: ChatQueues, clocks: Clocks) -> None:
        self._queues = queues
        self._clocks = clocks
        self._shown: TTLCache[SentMessage, Screen] = TTLCache(1000, ttl=60)
        self._shares = TokenBuckets(clocks.scaled(REFILL_SECONDS), BURST)
        self._answered_at: TTLCache[object, float] = TTLCache(10_000, ttl=COOL_DOWN_SECONDS)
        self.watchers: Watchers[[Chat, SentMessage, Screen]] = Watchers()
        """Called with each reply that has been sent or edited."""

    def post(self, chat: Chat, asker: Player | None, what: Hashable, deliver: Deliver) -> None:
        """Queue a new message. Of a user's requests over the limit, only the last is answered."""
        who = chat, asker and asker.id

        async def timed(sender: ChatSender) -> None:
            self._answered_at[who] = time.monotonic()
            await deliver(sender)

        if self._queues.backlog(chat) >= LONGEST_BACKLOG:
            return
        if not chat.in_group or self._shares.take((who, "post")):
            self._queues.put(chat, (who, what), SendJob(timed, Urgency.REPLY))
        else:
            cooled = self._answered_at.get(who, 0) + self._clocks.scaled(COOL_DOWN_SECONDS)
            self._queues.put(chat, who, SendJob(timed, Urgency.SPARE, cooled))

    def send(
        self, chat: Chat, asker: Player | None, screen: Screen, topic: int | None = None
    ) -> None:
        """Queue a reply. If it cannot be sent, the asker is told why."""

        async def deliver(sender: ChatSender) -> None:
            try:
                self.watchers.tell(chat, await sender.send(screen, topic), screen)
            except Unusable:
                if asker and isinstance(sender.owner, Group):
                    self.send(asker.chat, None, cannot_write(locale_of(asker), sender.owner))
                raise
            except Rejected:
                await sender.send(Screen(lines(fault(sender.locale))), topic)
                raise

        self.post(chat, asker, (topic, screen.text, screen.invoice), deliver)

    def edit(self, chat: Chat, asker: Player, sent: SentMessage, screen: Screen) -> None:
        async def deliver(sender: ChatSender) -> None:
            # A double tap asks for the same screen twice.
            if self._shown.get(sent) == screen:
                return
            self._shown.pop(sent, None)
            if sent.photo == bool(screen.photo):
                await sender.edit(sent, screen)
                self.watchers.tell(chat, sent, screen)
            else:
                await sender.send(screen)
                await sender.delete(sent)
            self._shown[sent] = screen

        prompt = not chat.in_group or self._shares.take((chat, asker.id, "edit"))
        self._queues.put(chat, sent, SendJob(deliver, Urgency.REPLY if prompt else Urgency.SPARE))

    def catch_up(self, chat: Chat) -> None:
        """Hurry the chat's waiting redraws, after a tap on what may be an outdated screen."""
        self._queues.hurry(chat)

    def delete(self, chat: Chat, sent: SentMessage) -> None:
        self._queues.put(chat, sent, SendJob(lambda sender: sender.delete(sent), Urgency.REPLY))
