"""What a message looks like: its text, its buttons, and what it carries."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.picture.kinds import Picture
from bot.chat.ui.buttons import Page

Style = Literal["primary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Link:
    """Opens the private chat with the bot, or with `to_group` adds the bot to a group."""

    start: str = ""
    to_group: bool = False
    to_app: bool = False
    """It opens the Mini App instead. Where that cannot be opened, its button is left out."""
    to_any_chat: bool = False
    """It types the bot's name in a chat of the person's choice. Only with inline mode on."""
    shared_with: str | None = None
    """It offers to send the link, with this text, to a chat of the person's choice."""


@dataclass(frozen=True)
class Button:
    label: str
    action: CallbackData | Link
    style: Style | None = None

    @cached_property
    def data(self) -> str | None:
        """What a tap on it sends; None for a link."""
        return None if isinstance(self.action, Link) else self.action.pack()


Row = Sequence[Button]


@dataclass(frozen=True, slots=True)
class Finger:
    """A button that has just been tapped, and so may be tapped again."""

    data: str
    row: int
    """Counted from the bottom, from 0."""


@dataclass(frozen=True, slots=True)
class Photo:
    picture: Picture
    caption: Markup


@dataclass(frozen=True, slots=True)
class File:
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Invoice:
    title: str
    payload: str
    stars: int


@dataclass(frozen=True, slots=True)
class Screen:
    text: Markup
    rows: Sequence[Row] = ()
    photo: Photo | None = None
    """Shown instead of the text, where the bot may send photos."""
    file: File | None = None
    """The text is then its caption."""
    invoice: Invoice | None = None
    """The text is then its description."""
    link: Link | None = None
    """Spelled out below the text, for people to pass on."""
    can_wait: bool = False
    """Whether it comes without a sound in its reader's night, and in a group at any time."""


@dataclass(frozen=True, slots=True)
class Card:
    """A message that the bot offers a person to send, in any chat."""

    title: str
    description: str
    screen: Screen


def page_link(page: Page) -> Link:
    """A link that opens a page in a new message, instead of replacing the tapped one."""
    return Link(f"page-{page}")


JOIN_LINK, SIDE_LINK, INVITE_LINK = "join-", "side-", "invite-"
SCREEN_LINK = "screen-"
"""The Mini App opens the screen whose address follows this."""


def invite_link(table_id: int) -> Link:
    """Opens the list of friends, for inviting them to this lobby."""
    return Link(f"{INVITE_LINK}{table_id}")


def join_link(token: str) -> Link:
    return Link(JOIN_LINK + token)


def side_link(token: str, side: int) -> Link:
    return Link(f"{SIDE_LINK}{side}-{token}")
