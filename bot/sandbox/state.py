"""What Telegram holds for one bot, and how much of it the bot is told."""

import time
from dataclasses import dataclass
from itertools import count

from bot.sandbox import formatting, wire
from bot.sandbox.changes import Changes
from bot.sandbox.faults import Faults
from bot.sandbox.limits import Clock, FloodControl
from bot.sandbox.model import Answer, BotStatus, Call, Chat, File, Json, Message, Offer, User
from bot.sandbox.stars import Stars
from bot.sandbox.updates import Queries, Updates
from bot.sandbox.webhook import Webhook

FIRST_ID = 5_000_000_001  # past 32 bits, as real ids are


@dataclass(eq=False, repr=False)
class State:
    """`speedup` divides the flood limits and a poll's least timeout. `clock` times all windows."""

    token: str = "123456:SANDBOX"
    username: str = "durak_bot"
    speedup: float = 1.0
    overall_per_second: int | None = None
    privacy_mode: bool = True
    keep_calls: bool = True
    clock: Clock = time.monotonic
    private_per_minute: int | None = None
    main_web_app: str | None = None  # the address that an owner gives to BotFather
    inline_mode: bool = True  # an owner switches it on with BotFather
    lag: float = 0  # seconds by which every call's answer is late

    def __post_init__(self) -> None:
        clock, speedup, username = self.clock, self.speedup, self.username
        bot_id = int(self.token.partition(":")[0])
        self.me: Json = {"id": bot_id, "is_bot": True, "first_name": "Durak", "username": username}

        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}  # an upgraded group is here under both its ids
        self.files: dict[str, File] = {}
        self.commands: dict[tuple[str, str], list[Json]] = {}
        self.menu_buttons: dict[int | None, Json] = {}  # by private chat; None is for the rest
        self.calls: list[Call] = []

        self.changes = Changes()
        self.updates = Updates(clock, self.changes, speedup)
        self.webhook = Webhook(self.updates, self.changes)
        self.taps: Queries[Answer] = Queries(clock)
        self.inline_queries: Queries[Offer] = Queries(clock)
        self.stars = Stars(clock, self.updates, self._deliver)
        self.flood = FloodControl(clock, speedup, self.overall_per_second, self.private_per_minute)
        self.faults = Faults()
        self._ids = count(FIRST_ID)

    def menu_button(self, chat_id: int | None = None) -> Json:
        """The button beside the message field of a private chat."""
        return self.menu_buttons.get(chat_id) or self.menu_buttons.get(None, {"type": "commands"})

    def _register(self, chat: Chat) -> None:
        self.chats[chat.id] = chat
        self.changes.notify()

    def _set_status(self, chat: Chat, by: User, status: BotStatus) -> None:
        old, chat.bot_status = chat.bot_status, status
        if old != status:
            self.updates.emit("my_chat_member", wire.status_change(chat, by, old, self.me))

    def _deliver(self, message: Message, kind: str = "message") -> None:
        if self._bot_hears(message):
            self.updates.emit(kind, wire.message(message, self.me))
        self.changes.notify()

    def _bot_hears(self, message: Message) -> bool:
        if message.chat.private:
            return True  # a payment or a refund gets through even a block
        if not message.chat.has_bot:
            return False
        if message.service or message.via_bot or not self.privacy_mode:
            return True
        if message.reply_to is not None and message.reply_to.sender is None:
            return True
        # A command that names no bot goes to the bot that posted last.
        command = formatting.COMMAND.match(message.text)
        return command is not None and ("@" in command[0] or not message.chat.other_bot_posted_last)
