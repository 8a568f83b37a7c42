"""The world around the bot: what people do in it, and what can go wrong."""

import asyncio
import time
from collections.abc import Callable, Iterable
from itertools import count
from typing import TypeVar

from bot.sandbox import formatting, links, wire
from bot.sandbox.changes import Changes
from bot.sandbox.errors import ApiError, too_many_requests
from bot.sandbox.faults import Fault, Faults
from bot.sandbox.limits import Clock, FloodControl
from bot.sandbox.model import (
    Answer,
    BotStatus,
    Call,
    Chat,
    Content,
    File,
    Json,
    Message,
    Topic,
    User,
)
from bot.sandbox.stars import Stars
from bot.sandbox.updates import Queries, Updates
from bot.sandbox.webhook import Webhook

T = TypeVar("T")

FIRST_ID = 5_000_000_001  # past 32 bits, as real ids are
SUPERGROUP_IDS = -(10**12)
TOPIC_BLUE = 0x6FB9F0


class Telegram:
    """One bot's Telegram. `speedup` divides the flood windows; `clock` times them and the taps."""

    def __init__(
        self,
        token: str = "123456:SANDBOX",
        username: str = "durak_bot",
        speedup: float = 1.0,
        overall_per_second: int | None = None,
        privacy_mode: bool = True,
        keep_calls: bool = True,
        clock: Clock = time.monotonic,
    ) -> None:
        self.token = token
        self.username = username
        self.privacy_mode = privacy_mode
        self.keep_calls = keep_calls
        self.clock = clock
        bot_id = int(token.partition(":")[0])
        self.me: Json = {"id": bot_id, "is_bot": True, "first_name": "Durak", "username": username}

        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}  # an upgraded group is here under both its ids
        self.files: dict[str, File] = {}
        self.commands: dict[tuple[str, str], list[Json]] = {}
        self.calls: list[Call] = []

        self.changes = Changes()
        self.updates = Updates(clock, self.changes)
        self.webhook = Webhook(self.updates, self.changes)
        self.taps: Queries[Answer] = Queries(clock)
        self.stars = Stars(clock, self.updates, self._deliver)
        self.flood = FloodControl(clock, speedup, overall_per_second)
        self.faults = Faults()
        self._ids = count(FIRST_ID)

    # People and groups

    def add_user(self, name: str, language: str = "en") -> User:
        user = User(next(self._ids), name, language)
        self.users[user.id] = user
        self._register(user.chat)
        return user

    def add_group(
        self,
        title: str,
        members: Iterable[User],
        admins: Iterable[User] = (),
        forum: bool = False,
        supergroup: bool = True,
    ) -> Chat:
        """A group that the bot is not in yet."""
        admins = list(admins)
        everyone = list(dict.fromkeys([*admins, *members]))
        group = Chat(-next(self._ids), "group", title, everyone, {admin.id for admin in admins})
        if supergroup or forum:
            group.id += SUPERGROUP_IDS
            group.type = "supergroup"
        if forum:
            group.forum = True
            group.last_message_id = 1  # id 1 is the General topic's
        self._register(group)
        return group

    def join(self, user: User, group: Chat) -> None:
        group.members.append(user)
        self._announce(group, user, {"new_chat_members": [wire.user(user)]})

    def add_bot(self, group: Chat, by: User) -> None:
        self._set_status(group, by, "member")
        self._announce(group, by, {"new_chat_members": [self.me]})

    def remove_bot(self, group: Chat, by: User) -> None:
        self._announce(group, by, {"left_chat_member": self.me})
        self._set_status(group, by, "kicked")

    def mute_bot(self, group: Chat, muted: bool = True) -> None:
        self._set_status(group, group.members[0], "restricted" if muted else "member")

    def upgrade(self, group: Chat) -> None:
        """Make it a supergroup: a new id, and messages numbered afresh."""
        old_id, new_id = group.id, SUPERGROUP_IDS - next(self._ids)
        self._announce(group, group.members[0], {"migrate_to_chat_id": new_id})
        group.id, group.type, group.last_message_id = new_id, "supergroup", 0
        group.messages.clear()
        self._register(group)
        self._announce(group, group.members[0], {"migrate_from_chat_id": old_id})

    def add_topic(self, group: Chat, name: str) -> int:
        if not group.forum:
            raise ValueError(f"{group.title} is not a forum")
        service = {"forum_topic_created": {"name": name, "icon_color": TOPIC_BLUE}}
        opening = group.post(group.members[0], Content(), service=service)
        opening.topic = opening.id
        group.topics[opening.id] = Topic(name, opening)
        self._deliver(opening)
        return opening.id

    def close_topic(self, group: Chat, topic_id: int, closed: bool = True) -> None:
        group.topics[topic_id].closed = closed
        event = "forum_topic_closed" if closed else "forum_topic_reopened"
        self._announce(group, group.members[0], {event: {}}, topic_id)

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
        if chat.private:
            self.block(user, blocked=False)
            chat.bot_status = "member"
        if reply_to and topic is None:
            topic = reply_to.topic
        content = formatting.typed(text)
        message = chat.post(user, content, topic=topic, reply_to=reply_to, anonymous=anonymous)
        self._deliver(message)
        return message

    def open_link(self, user: User, url: str) -> Message:
        """Follow a link to the bot, and press Start."""
        payload = links.start_payload(url, self.username)
        if payload is None:
            raise ValueError(f"{url} does not start @{self.username}")
        return self.say(user, user.chat, f"/start {payload}".rstrip())

    def block(self, user: User, blocked: bool = True) -> None:
        if blocked != (user.chat.bot_status == "kicked"):
            self._set_status(user.chat, user, "kicked" if blocked else "member")

    def delete(self, message: Message) -> None:
        if not message.deleted:
            del message.chat.messages[message.id]
        self.changes.notify()

    def tap(self, user: User, message: Message, data: str) -> asyncio.Future[Answer]:
        """Press a button, real or forged. The future stays pending if no answer comes in time."""
        query_id, answer = self.taps.add(user)
        query = wire.callback_query(query_id, user, message, data, self.me)
        self.updates.emit("callback_query", query)
        return answer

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
        """Fail matching calls until healed or `times` are up; with `after_success`, once done."""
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

    def _register(self, chat: Chat) -> None:
        self.chats[chat.id] = chat
        self.changes.notify()

    def _set_status(self, chat: Chat, by: User, status: BotStatus) -> None:
        old, chat.bot_status = chat.bot_status, status
        if old != status:
            self.updates.emit("my_chat_member", wire.status_change(chat, by, old, self.me))

    def _announce(self, group: Chat, by: User, service: Json, topic: int | None = None) -> None:
        self._deliver(group.post(by, Content(), service=service, topic=topic))

    def _deliver(self, message: Message) -> None:
        if self._bot_hears(message):
            self.updates.emit("message", wire.message(message, self.me))
        self.changes.notify()

    def _bot_hears(self, message: Message) -> bool:
        if message.chat.private:
            return True  # a payment or a refund gets through even a block
        if not message.chat.has_bot:
            return False
        if message.service or not self.privacy_mode:
            return True
        # No other bot ever posts here, so a bare command counts as addressed to this one.
        is_command = formatting.COMMAND.match(message.text) is not None
        return is_command or (message.reply_to is not None and message.reply_to.sender is None)
