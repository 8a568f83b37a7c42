"""A test's controls: what people do in Telegram, and the failures that can be injected."""

import asyncio
import json
import time
from collections.abc import Callable
from typing import Any, TypeVar

from bot.sandbox import formatting, limits, links, mini_apps, wire
from bot.sandbox.errors import ApiError, too_many_requests
from bot.sandbox.faults import Fault
from bot.sandbox.groups import Groups
from bot.sandbox.model import Answer, Article, Chat, Content, Json, Message, Offer, User

T = TypeVar("T")


class Telegram(Groups):
    """One bot's Telegram. Its options are those of `State`."""

    def add_user(self, name: str, language: str = "en") -> User:
        user = User(next(self._ids), name, language)
        self.users[user.id] = user
        self._register(user.chat)
        return user

    # What a person does

    def say(
        self,
        user: User,
        chat: Chat,
        text: str,
        topic: int | None = None,
        reply_to: Message | None = None,
        anonymous: bool = False,
    ) -> Message:
        """Write a message. In private, this lets the bot write back, and lifts a block."""
        if reply_to and topic is None:
            topic = reply_to.topic
        content = formatting.typed(text)
        return self._send(user, chat, content, topic=topic, reply_to=reply_to, anonymous=anonymous)

    def send_sticker(self, user: User, chat: Chat) -> Message:
        return self._send(user, chat, Content(sticker=True))

    def edit(self, message: Message, text: str) -> None:
        """A person corrects what they wrote."""
        if message.sender is None or message.deleted or not message.text:
            raise ValueError(f"{message} is not a text that a person can edit")
        message.edit(formatting.typed(text))
        self._deliver(message, "edited_message")

    def clear(self, chat: Chat) -> None:
        """Empty a private chat on the person's side. The bot is not told, and keeps its side."""
        if not chat.private:
            raise ValueError(f"{chat.title} is not a private chat")
        chat.cleared |= chat.messages
        chat.messages.clear()
        self.changes.notify()

    def open_link(self, user: User, url: str) -> Message:
        """Follow a link to the bot, and press Start."""
        payload = links.start_payload(url, self.username)
        if payload is None:
            raise ValueError(f"{url} does not start @{self.username}")
        return self.say(user, user.chat, f"/start {payload}".rstrip())

    def init_data(
        self, user: User, start_param: str | None = None, auth_date: float | None = None
    ) -> str:
        """What a Mini App gets when this person opens it, now or at the Unix time `auth_date`."""
        about = wire.user(user)
        del about["is_bot"]
        if user.chat.has_bot:
            about["allows_write_to_pm"] = True
        opened = time.time() if auth_date is None else auth_date
        described = json.dumps(about, ensure_ascii=False, separators=(",", ":"))
        fields = {"user": described, "auth_date": str(int(opened))}
        if start_param:
            fields["start_param"] = start_param
        return mini_apps.sign(fields, self.token)

    def allow_writing(self, user: User) -> Message:
        """Agree when a Mini App asks whether the bot may write."""
        service = {"write_access_allowed": {"from_request": True}}
        return self._send(user, user.chat, Content(), service=service)

    def block(self, user: User, blocked: bool = True) -> None:
        if blocked != (user.chat.bot_status == "kicked"):
            self._set_status(user.chat, user, "kicked" if blocked else "member")

    def delete(self, message: Message) -> None:
        if not message.deleted:
            del message.chat.messages[message.id]
        message.chat.cleared.pop(message.id, None)
        self.changes.notify()

    def tap(self, user: User, message: Message, data: str) -> asyncio.Future[Answer]:
        """Press a button, real or forged. The future stays pending if no answer comes in time."""
        query_id, answer = self.taps.add(user)
        query = wire.callback_query(query_id, user, message, data, self.me)
        self.updates.emit("callback_query", query)
        return answer

    def query(self, user: User, chat: Chat, text: str = "") -> asyncio.Future[Offer]:
        """Type the bot's name and `text` in any chat, even one that the bot is not in."""
        if not self.inline_mode:
            raise ValueError(f"@{self.username} is not in inline mode")
        query_id, offer = self.inline_queries.add(user)
        typed = text[: limits.INLINE_QUERY_LENGTH]
        self.updates.emit("inline_query", wire.inline_query(query_id, user, chat, typed))
        return offer

    def send_article(self, user: User, chat: Chat, article: Article) -> Message:
        """Pick one of the offered results. It is sent as the person's own message."""
        return self._send(user, chat, article.content, via_bot=True)

    async def pay(self, user: User, message: Message) -> str:
        """Pay an invoice, and return the charge's id. Raises `Declined` with the bot's reason."""
        if message.invoice is None:
            raise ValueError(f"{message} is not an invoice")
        return (await self.stars.pay(user, message.invoice)).id

    def refund(self, charge_id: str) -> None:
        """Give the Stars back as Telegram's support would, without asking the bot."""
        self.stars.refund(self.stars.charges[charge_id])

    # What goes wrong

    def push(self, update: Json) -> int:
        """Queue anything as an update, whatever kinds the bot asked for. Returns its id."""
        return self.updates.push(update)

    def repeat_last_update(self) -> None:
        self.updates.repeat_last()

    def fail(
        self,
        status: int,
        description: str = "",
        method: str | None = None,
        chat: Chat | None = None,
        times: int | None = None,
        retry_after: int | None = None,
        after_success: bool = False,
    ) -> Fault:
        """Fail matching calls `times` times or until healed; `after_success` runs them first."""
        error = ApiError(status, description)
        if status == 429 or retry_after is not None:
            flood = too_many_requests(retry_after or 1)
            error = ApiError(status, description or flood.description, **flood.parameters)
        return self.faults.add(Fault(self.changes, error, method, chat, times, after_success))

    def stall(self, method: str | None = None, chat: Chat | None = None) -> Fault:
        """Hold matching calls until healed. They then go ahead, if their client still waits."""
        return self.faults.add(Fault(self.changes, None, method, chat))

    async def until(self, predicate: Callable[[], T | None], timeout: float = 10) -> T:  # noqa: ASYNC109
        """The predicate's first truthy value, looked for at every change here."""
        async with asyncio.timeout(timeout):
            return await self.changes.until(predicate)

    def _send(self, user: User, chat: Chat, content: Content, **details: Any) -> Message:
        if chat.private:
            self.block(user, blocked=False)
            chat.bot_status = "member"
        message = chat.post(user, content, **details)
        self._deliver(message)
        return message
