"""Sends to one chat, and reports to the core when the chat is slow, blocked or upgraded."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace

from cachetools import LRUCache, TTLCache

from bot.chat.delivery.client import TelegramClient
from bot.chat.delivery.failures import (
    Blocked,
    NoPhotos,
    NotPosted,
    Rejected,
    Unavailable,
    Unexplained,
    Unusable,
    Upgraded,
)
from bot.chat.ui.screen import Screen
from bot.core.chats import Chat
from bot.core.messages import SentMessage
from bot.core.people import Group, Player
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.tables.contacts import Contacts
from bot.core.time_zones import TimeZones
from bot.locales import locale_of

# A slower call pauses the player's clock, since they cannot see the game meanwhile.
SLOW_SECONDS = 2
# Telegram does not say when photos are allowed again, so we retry after this long.
NO_PHOTOS_SECONDS = 3600

log = logging.getLogger(__name__)


class ChatSenders:
    def __init__(
        self,
        client: TelegramClient,
        players: Players,
        groups: Groups,
        contacts: Contacts,
        time_zones: TimeZones,
    ) -> None:
        self.client = client
        self._players = players
        self._groups = groups
        self._contacts = contacts
        self._time_zones = time_zones
        self.no_photos: TTLCache[Chat, None] = TTLCache(10_000, NO_PHOTOS_SECONDS)
        self.latest: LRUCache[Chat, SentMessage] = LRUCache(50_000)

    async def to(self, chat: Chat, spend: Callable[[float], None]) -> "ChatSender":
        """The sender for a chat. `spend` is called with the duration of each call."""
        owners = self._groups if chat.in_group else self._players
        return ChatSender(self, await owners.get(chat.owner_id), spend)

    @asynccontextmanager
    async def watching(self, owner: Player | Group) -> AsyncIterator[None]:
        """Wrap a call to the owner's chat, and record what its failure or slowness means."""
        slow = asyncio.get_running_loop().call_later(
            SLOW_SECONDS, self._hindered, owner, SLOW_SECONDS
        )
        try:
            yield
        except Unavailable:
            self._hindered(owner)
            raise
        except Upgraded as upgrade:
            await self._groups.upgrade(upgrade.old_id, upgrade.new_id)
            raise
        except NoPhotos:
            self.no_photos[owner.chat] = None
            raise
        except Unusable as failure:
            if isinstance(owner, Player):
                await self._players.change(owner.id, reachable=False)
            elif isinstance(failure, Blocked):
                await self._groups.change(owner.id, present=False)
            raise
        finally:
            slow.cancel()

    async def may_be_asleep(self, owner: Player | Group) -> bool:
        return isinstance(owner, Group) or await self._time_zones.has_night(owner.id)

    def _hindered(self, owner: Player | Group, seconds_ago: float = 0) -> None:
        if isinstance(owner, Player):
            self._contacts.hindered(owner.id, seconds_ago)


class ChatSender:
    def __init__(
        self, senders: ChatSenders, owner: Player | Group, spend: Callable[[float], None]
    ) -> None:
        self.owner = owner
        self.locale = locale_of(owner)
        self._senders = senders
        self._spend = spend

    @property
    def is_open(self) -> bool:
        """False if the chat is known to be out of reach."""
        owner = self.owner
        return owner.reachable if isinstance(owner, Player) else owner.present

    def fit(self, screen: Screen) -> Screen:
        """The screen with either its photo or its text, whichever this chat can show."""
        if not screen.photo:
            return screen
        if self.owner.chat in self._senders.no_photos:
            return replace(screen, photo=None)
        return replace(screen, text=screen.photo.caption)

    async def send(self, screen: Screen, topic: int | None = None) -> SentMessage:
        silent = screen.can_wait and await self._senders.may_be_asleep(self.owner)
        async with self._call() as telegram_id:
            try:
                sent = await self._senders.client.send(telegram_id, screen, topic, silent=silent)
            except Unexplained as refusal:
                log.warning("%s: a message was refused: %s", self.owner.chat, refusal)
                raise self._likely_cause(screen)(*refusal.args) from None
        self._senders.latest[self.owner.chat] = sent
        return sent

    async def edit(self, sent: SentMessage, screen: Screen, shown: Screen | None = None) -> None:
        async with self._call():
            await self._senders.client.edit(sent, screen, shown)

    async def delete(self, sent: SentMessage) -> bool:
        """Never raises. False if it is worth trying again."""
        return not self.holds(sent) or await self._senders.client.delete(sent)

    def holds(self, sent: SentMessage) -> bool:
        """Whether the message is in this chat: not if it predates an upgrade to a supergroup."""
        return sent.telegram_id == self.owner.telegram_id

    def _likely_cause(self, refused: Screen) -> type[Rejected]:
        """Guess what an unknown refusal means. In a group it is probably a new restriction."""
        if refused.photo:
            return NoPhotos
        return Unusable if isinstance(self.owner, Group) else NotPosted

    @asynccontextmanager
    async def _call(self) -> AsyncIterator[int]:
        owner = self.owner
        if not self.is_open or not owner.telegram_id:
            raise Blocked("known to be out of reach")
        began = time.monotonic()
        try:
            async with self._senders.watching(owner):
                yield owner.telegram_id
        finally:
            self._spend(time.monotonic() - began)
