"""What the Mini App needs of Telegram: links, invoices and profile photos."""

import asyncio
import logging
from dataclasses import dataclass
from io import BytesIO
from zlib import crc32

from cachetools import LRUCache
from PIL import Image, ImageOps

from bot.chat.delivery.client import TelegramClient
from bot.chat.delivery.failures import Failure
from bot.chat.events.buttons import event_link
from bot.chat.shop.payment_screens import invoice
from bot.chat.social.screens import FRIEND_LINK
from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import Link, join_link, page_link
from bot.core.money.payments import Pack
from bot.core.people import Player
from bot.core.people.faces import Faces
from bot.core.refusals import Reason, Refused
from bot.locales import Locale
from engine.table import Event

FACE_PIXELS = 128
FETCHED_AT_ONCE = 4
INVOICES_KEPT = 1000

log = logging.getLogger(__name__)


@dataclass
class ChatLinks:
    """They lead through the bot's chat, so they also work for those who do not use the app."""

    _client: TelegramClient

    def __post_init__(self) -> None:
        # A link can be paid many times, so asking again need not cost a call.
        self._invoices: LRUCache[tuple[str, str], str] = LRUCache(INVOICES_KEPT)

    def table(self, token: str) -> str:
        return self._client.url(join_link(token))

    def friend(self, token: str) -> str:
        return self._client.url(Link(FRIEND_LINK + token))

    def event(self, event: Event) -> str:
        return self._client.url(event_link(event.kind, event.token))

    def daily(self) -> str:
        return self._client.url(page_link(Page.DAILY))

    def new_group(self) -> str:
        return self._client.url(Link("new", to_group=True))

    async def invoice(self, _: Locale, pack: Pack, payload: str) -> str:
        if (key := (_.code, payload)) not in self._invoices:
            try:
                self._invoices[key] = await self._client.invoice_link(invoice(_, pack, payload))
            except Failure:
                raise Refused(Reason.NO_ANSWER) from None
        return self._invoices[key]


@dataclass
class Photos:
    _client: TelegramClient
    _faces: Faces

    async def fetch(self) -> None:
        await asyncio.gather(*map(self._fetch, await self._faces.due(FETCHED_AT_ONCE)))

    async def _fetch(self, player: Player) -> None:
        try:
            photo, image = await self._client.profile_photo(player.telegram_id or 0), None
            version = f"{crc32(photo.file_unique_id.encode()):x}" if photo else ""
            if photo and version != player.face:
                image = await asyncio.to_thread(_small, await self._client.download(photo.file_id))
        except (Failure, OSError) as error:  # Pillow's errors are OSErrors
            log.debug("a profile photo was not fetched: %r", error)
        else:
            await self._faces.keep(player.id, version, image)


def _small(photo: BytesIO) -> bytes:
    with Image.open(photo, formats=["JPEG"]) as image:
        face = ImageOps.fit(image.convert("RGB"), (FACE_PIXELS, FACE_PIXELS))
    face.save(small := BytesIO(), "JPEG", quality=75, optimize=True)
    return small.getvalue()
