"""People, chats and messages, as a Telegram client would show them."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Json = dict[str, Any]
ChatType = Literal["private", "group", "supergroup"]
# "left" is also a group that the bot never joined, and a person who never wrote to it.
BotStatus = Literal["left", "member", "restricted", "kicked"]


@dataclass(eq=False)
class User:
    id: int
    name: str
    language: str = "en"
    is_bot: bool = False
    photo: bytes | None = field(default=None, repr=False)
    chat: Chat = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.chat = Chat(self.id, "private", self.name, members=[self])


@dataclass(eq=False)
class Topic:
    opening: Message
    closed: bool = False


@dataclass(eq=False)
class Chat:
    id: int
    type: ChatType
    title: str
    members: list[User] = field(default_factory=list, repr=False)
    admins: set[int] = field(default_factory=set, repr=False)
    # Anonymous admins: the bot is told that they are plain members.
    hidden_admins: set[int] = field(default_factory=set, repr=False)
    creator_id: int | None = field(default=None, repr=False)
    banned: set[int] = field(default_factory=set, repr=False)
    # Telegram may keep the members from a bot that is no admin.
    members_hidden: bool = False
    forum: bool = False
    bot_status: BotStatus = "left"
    # A group's permission for all its members. No update tells the bot of a change.
    photos_allowed: bool = True
    # The wording with which sends and edits are refused. No update tells of this either.
    write_error: str | None = None
    other_bot_posted_last: bool = field(default=False, repr=False)
    topics: dict[int, Topic] = field(default_factory=dict, repr=False)
    messages: dict[int, Message] = field(default_factory=dict, repr=False)
    # What the person has cleared from their side of the chat, and the bot still has.
    cleared: dict[int, Message] = field(default_factory=dict, repr=False)
    last_message_id: int = field(default=0, repr=False)

    @property
    def private(self) -> bool:
        return self.type == "private"

    @property
    def has_bot(self) -> bool:
        return self.bot_status in ("member", "restricted")

    @property
    def visible_admins(self) -> set[int]:
        return self.admins - self.hidden_admins

    def find(self, message_id: int) -> Message | None:
        """A message on the bot's side of the chat."""
        return self.messages.get(message_id) or self.cleared.get(message_id)

    def post(self, sender: User | None, content: Content, **details: Any) -> Message:
        """Append a message under this chat's next id."""
        self.last_message_id += 1
        message = Message(self.last_message_id, self, self.id, sender, content, **details)
        self.messages[message.id] = message
        if sender is None or sender.is_bot:
            self.other_bot_posted_last = sender is not None
        return message


class File(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    pay: bool = False
    web_app: str | None = None  # the address of the Mini App that it opens
    raw: Json = field(default_factory=dict, repr=False)


@dataclass(frozen=True)
class Invoice:
    title: str
    description: str
    payload: str
    stars: int
    start_parameter: str = ""


@dataclass(frozen=True)
class Content:
    """All that an edit can change. Equal contents look the same, however they were spelled."""

    text: str = ""
    html: str = field(default="", compare=False, repr=False)
    entities: list[Json] = field(default_factory=list, repr=False)
    buttons: list[list[Button]] = field(default_factory=list)
    photo: bytes | None = field(default=None, repr=False)
    document: File | None = field(default=None, repr=False)
    invoice: Invoice | None = None
    sticker: bool = False

    @property
    def has_media(self) -> bool:
        return self.photo is not None or self.document is not None


@dataclass(eq=False)
class Message:
    """`sender` is None for the bot. A `service` message ("Ann added the bot") has no text."""

    id: int
    chat: Chat = field(repr=False)
    chat_id: int  # as it was when posted: an upgrade changes the chat's
    sender: User | None
    content: Content
    topic: int | None = None
    reply_to: Message | None = field(default=None, repr=False)
    service: Json = field(default_factory=dict)
    anonymous: bool = False
    from_channel: bool = False
    via_bot: bool = False
    silent: bool = False
    edits: int = 0
    date: int = field(default_factory=lambda: int(time.time()), repr=False)
    edit_date: int | None = field(default=None, repr=False)

    @property
    def text(self) -> str:
        return self.content.text

    @property
    def html(self) -> str:
        return self.content.html

    @property
    def buttons(self) -> list[list[Button]]:
        return self.content.buttons

    @property
    def photo(self) -> bytes | None:
        return self.content.photo

    @property
    def document(self) -> File | None:
        return self.content.document

    @property
    def invoice(self) -> Invoice | None:
        return self.content.invoice

    @property
    def thread(self) -> int | None:
        """The id of the root of its chain of replies."""
        root = self.reply_to
        while root and root.reply_to:
            root = root.reply_to
        return root.id if root else None

    @property
    def deleted(self) -> bool:
        return self.chat.messages.get(self.id) is not self

    def edit(self, content: Content) -> None:
        self.content = content
        self.edits += 1
        self.edit_date = int(time.time())


@dataclass(frozen=True)
class Answer:
    """What a person sees after tapping a button."""

    text: str = ""
    alert: bool = False
    url: str | None = None


@dataclass(frozen=True)
class Article:
    title: str
    description: str
    content: Content


@dataclass(frozen=True)
class Offer:
    """What a person sees above the input field after typing the bot's name."""

    articles: list[Article]
    button: Button | None = None


@dataclass
class Call:
    """One request by the bot. `user_id` is the tapper whom an answerCallbackQuery addresses."""

    method: str
    params: Json
    at: float
    chat_id: int | None = None
    user_id: int | None = None
    status: int = 200
    description: str = ""
    injected: bool = False
    waited: float = 0  # the seconds of flood wait that the server slept through
