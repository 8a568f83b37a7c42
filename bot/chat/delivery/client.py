"""Sends and edits screens through the Bot API."""

import logging
import re
from contextlib import suppress
from io import BytesIO
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

from aiogram import Bot
from aiogram.enums import ChatMemberStatus
from aiogram.exceptions import AiogramError
from aiogram.methods import (
    AnswerPreCheckoutQuery,
    DeleteMessage,
    GetChatAdministrators,
    GetChatMember,
    GetFile,
    GetUserProfilePhotos,
    RefundStarPayment,
    SendChatAction,
    TelegramMethod,
)
from aiogram.types import BufferedInputFile, PhotoSize, User
from aiohttp import ClientError
from markupsafe import Markup

from bot.chat.delivery.calls import Plain
from bot.chat.delivery.failures import (
    Failure,
    Rejected,
    Unavailable,
    Unchanged,
    Unusable,
    Upgraded,
    failure_of,
)
from bot.chat.delivery.painter import Painter
from bot.chat.ui.buttons import Page
from bot.chat.ui.commands import ADMIN_COMMANDS, GROUP_COMMANDS, PRIVATE_COMMANDS
from bot.chat.ui.screen import SCREEN_LINK, Button, Card, Link, Photo, Screen, page_link
from bot.chat.ui.text import lines
from bot.core.chats import forum_topic
from bot.core.messages import SentMessage

T = TypeVar("T")

# The timeout of calls that a user is waiting for.
QUICK_SECONDS = 3
STARS = "XTR"
_NO_PREVIEW = {"is_disabled": True}
_IN_GROUPS = {*GROUP_COMMANDS, *ADMIN_COMMANDS, *PRIVATE_COMMANDS, "admin"}
_COMMAND = re.compile(r"(?<![^\s>])/([a-z]+)\b(?!@)")

log = logging.getLogger(__name__)


class TelegramClient:
    """Each method makes one Bot API call. Errors are raised as a `Failure`."""

    def __init__(self, bot: Bot, me: User, app_url: str | None, painter: Painter) -> None:
        self._painter = painter
        self._bot = bot
        self._username = me.username
        self._app_url = app_url
        self._has_main_app = me.has_main_web_app
        self._is_inline = me.supports_inline_queries

    def url(self, link: Link) -> str:
        kind = "startapp" if link.to_app else "startgroup" if link.to_group else "start"
        url = f"https://t.me/{self._username}?{kind}={link.start}"
        shared = urlencode({"url": url, "text": link.shared_with}, quote_via=quote)
        return f"https://t.me/share/url?{shared}" if link.shared_with else url

    def addressed(self, text: str, *, in_group: bool) -> str:
        """Add @username to the group commands in `text`, or another bot might receive them."""

        def address(found: re.Match[str]) -> str:
            for_a_group = found[1] in _IN_GROUPS and (in_group or found[1] not in PRIVATE_COMMANDS)
            return f"{found[0]}@{self._username}" if for_a_group else found[0]

        return _COMMAND.sub(address, text)

    async def send(
        self, chat_id: int, screen: Screen, topic: int | None = None, *, silent: bool = False
    ) -> SentMessage:
        common = {"chat_id": chat_id, **_place(topic), **self._keyboard(chat_id, screen)}
        if silent:
            common["disable_notification"] = True
        if photo := screen.photo:
            method = Plain(
                "sendPhoto", photo=await self._drawn(photo), **_caption(photo.caption), **common
            )
        elif file := screen.file:
            document = BufferedInputFile(file.text.encode(), file.name)
            method = Plain("sendDocument", document=document, **_caption(screen.text), **common)
        elif screen.invoice:
            # With this, a forwarded copy has a link to the shop in place of its Pay button.
            start = page_link(Page.SHOP).start
            method = Plain("sendInvoice", **_invoice(screen), start_parameter=start, **common)
        else:
            method = Plain("sendMessage", **self._text(chat_id, screen), **common)
        message = await self._call(chat_id, method)
        return SentMessage(chat_id, message["message_id"], bool(screen.photo))

    async def edit(self, sent: SentMessage, screen: Screen, shown: Screen | None = None) -> None:
        """Edit a message; text stays text and a photo a photo. `shown` may save an upload."""
        common = {
            "chat_id": sent.telegram_id,
            "message_id": sent.message_id,
            **self._keyboard(sent.telegram_id, screen),
        }
        photo = screen.photo
        if not sent.photo:
            method = Plain("editMessageText", **self._text(sent.telegram_id, screen), **common)
        elif photo and not (shown and shown.photo and shown.photo.picture == photo.picture):
            media = {"type": "photo", "media": await self._drawn(photo), **_caption(photo.caption)}
            method = Plain("editMessageMedia", media=media, **common)
        else:
            method = Plain(
                "editMessageCaption", **_caption(photo.caption if photo else screen.text), **common
            )
        with suppress(Unchanged):
            await self._call(sent.telegram_id, method)

    async def delete(self, sent: SentMessage) -> bool:
        """Delete a message, without raising. False if it is worth trying again."""
        method = DeleteMessage(chat_id=sent.telegram_id, message_id=sent.message_id)
        try:
            await self._call(sent.telegram_id, method, QUICK_SECONDS)
        except Failure as failure:
            return not isinstance(failure, Unavailable)
        return True

    async def answer(
        self, query_id: str, text: str | None, *, alert: bool = False, link: Link | None = None
    ) -> None:
        """Answer a tap, ignoring failure: the tap has taken effect anyway."""
        method = Plain(
            "answerCallbackQuery",
            callback_query_id=query_id,
            text=text,
            show_alert=alert,
            url=self.url(link) if link else None,
        )
        try:
            await self._call(0, method, QUICK_SECONDS)
        except Failure as failure:
            log.debug("a tap stays unanswered: %r", failure)

    async def answer_inline(self, query_id: str, offer: Card | Button) -> None:
        """Offer a card, or only a link to the bot. A failure is ignored: more typing retries."""
        results, button = [], None
        if isinstance(offer, Card):
            content = {"message_text": str(offer.screen.text), "parse_mode": "HTML"}
            about = {"title": offer.title, "description": offer.description}
            article = {"type": "article", "id": "card", "input_message_content": content}
            results.append(article | about | self._keyboard(0, offer.screen))
        elif isinstance(offer.action, Link):
            button = {"text": offer.label, "start_parameter": offer.action.start}
        # By default Telegram would show this answer to anyone for five minutes.
        method = Plain(
            "answerInlineQuery",
            inline_query_id=query_id,
            results=results,
            button=button,
            cache_time=0,
            is_personal=True,
        )
        with suppress(Failure):
            await self._call(0, method, QUICK_SECONDS)

    async def answer_checkout(self, query_id: str, objection: str | None) -> None:
        method = AnswerPreCheckoutQuery(
            pre_checkout_query_id=query_id, ok=not objection, error_message=objection
        )
        try:
            await self._call(0, method)
        except Failure as failure:
            log.warning("a checkout stays unanswered, and nobody is charged: %r", failure)

    async def invoice_link(self, screen: Screen) -> str:
        return str(
            await self._call(0, Plain("createInvoiceLink", **_invoice(screen)), QUICK_SECONDS)
        )

    async def profile_photo(self, user_id: int) -> PhotoSize | None:
        """The smallest size of the user's photo, if they have one that bots may see."""
        found = await self._call(user_id, GetUserProfilePhotos(user_id=user_id, limit=1))
        return min(found.photos[0], key=lambda size: size.width) if found.photos else None

    async def download(self, file_id: str) -> BytesIO:
        file, content = await self._call(0, GetFile(file_id=file_id)), BytesIO()
        try:
            await self._bot.download_file(file.file_path or "", content)
        except (ClientError, TimeoutError) as error:  # its text would show the token
            raise Unavailable(type(error).__name__) from None
        return content

    async def refund(self, user_id: int, charge_id: str) -> None:
        with suppress(Unchanged):
            await self._call(
                user_id, RefundStarPayment(user_id=user_id, telegram_payment_charge_id=charge_id)
            )

    async def reaches(self, chat_id: int) -> bool | None:
        """Whether the bot may write to a person, found out without a message; None if unsure."""
        try:
            await self._call(
                chat_id, SendChatAction(chat_id=chat_id, action="typing"), QUICK_SECONDS
            )
        except Unusable:
            return False
        except Failure:
            return None
        return True

    async def admins(self, chat_id: int) -> set[int]:
        admins = await self._call(chat_id, GetChatAdministrators(chat_id=chat_id), QUICK_SECONDS)
        return {admin.user.id for admin in admins}

    async def member_status(self, chat_id: int, user_id: int) -> str | None:
        """The user's status in a group, or None: Telegram may refuse a bot that is not admin."""
        try:
            method = GetChatMember(chat_id=chat_id, user_id=user_id)
            member = await self._call(chat_id, method, QUICK_SECONDS)
        except (Rejected, Upgraded):
            return None
        return member.status if getattr(member, "is_member", True) else ChatMemberStatus.LEFT

    async def star_transactions(self, offset: int) -> list[Any]:
        """One page, the oldest first. It is JSON, since aiogram may not know every kind in it."""
        return list(
            (await self._call(0, Plain("getStarTransactions", offset=offset)))["transactions"]
        )

    async def _call(self, chat_id: int, method: TelegramMethod[T], seconds: int | None = None) -> T:
        try:
            return await self._bot(method, request_timeout=seconds)
        except AiogramError as error:
            raise failure_of(error, chat_id) from None

    async def _drawn(self, photo: Photo) -> BufferedInputFile:
        return BufferedInputFile(await self._painter.draw(photo), "table.jpg")

    def _text(self, chat_id: int, screen: Screen) -> dict[str, Any]:
        text = lines(screen.text, self.url(screen.link)) if screen.link else screen.text
        html = self.addressed(str(text), in_group=chat_id < 0)
        return {"text": html, "parse_mode": "HTML", "link_preview_options": _NO_PREVIEW}

    def _keyboard(self, chat_id: int, screen: Screen) -> dict[str, Any]:
        rows = (
            [b for button in row if (b := self._button(chat_id, button))] for row in screen.rows
        )
        keyboard = [row for row in rows if row]
        return {"reply_markup": {"inline_keyboard": keyboard}} if keyboard else {}

    def _button(self, chat_id: int, button: Button) -> dict[str, Any] | None:
        action, shown = button.action, {"text": button.label}
        shown |= {"style": button.style} if button.style else {}
        if not isinstance(action, Link):
            return shown | {"callback_data": button.data}
        if action.to_any_chat:
            return shown | {"switch_inline_query": ""} if self._is_inline else None
        if action.to_app and self._app_url and chat_id > 0:
            # Launch data has no start parameter here, so the address names the screen.
            screen = f"?{action.start}" if action.start.startswith(SCREEN_LINK) else ""
            return shown | {"web_app": {"url": self._app_url + screen}}
        # A group can only link to the bot's Main Mini App.
        works = not action.to_app or (self._app_url and self._has_main_app)
        return shown | {"url": self.url(action)} if works else None


def _place(topic: int | None) -> dict[str, Any]:
    """Parameters that send to a topic. A channel post's comments are reached only by a reply."""
    if not topic or forum_topic(topic):
        return {"message_thread_id": topic}
    return {"reply_parameters": {"message_id": -topic, "allow_sending_without_reply": True}}


def _invoice(screen: Screen) -> dict[str, Any]:
    assert screen.invoice
    title, stars = screen.invoice.title, screen.invoice.stars
    return {
        "title": title,
        "description": screen.text.unescape(),
        "payload": screen.invoice.payload,
        "currency": STARS,
        "prices": [{"label": title, "amount": stars}],
    }


def _caption(text: Markup) -> dict[str, Any]:
    return {"caption": str(text), "parse_mode": "HTML"}
