"""`Screen`, the content of one message, and the helpers that build one.

A plain `str` is always text and gets escaped when it joins a screen. Only `Markup` is HTML.
"""

import html
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.picture import TablePicture
from bot.chat.ui.buttons import Nothing, OpenPage, Page
from bot.locales import Locale
from bot.wording.times import date, duration

T = TypeVar("T")
Style = Literal["primary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Link:
    """Opens the private chat with the bot, or with `to_group` adds the bot to a group."""

    start: str = ""
    to_group: bool = False
    to_app: bool = False
    """It opens the Mini App instead. Where that cannot be opened, its button is left out."""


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
GAP = Button("·", Nothing())


@dataclass(frozen=True, slots=True)
class Photo:
    picture: TablePicture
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


def lines(*parts: str | None) -> Markup:
    """Join the non-empty parts, one a line."""
    return _joined("\n", parts)


def paragraphs(*parts: str | None) -> Markup:
    return _joined("\n\n", parts)


def dotted(*parts: str | None) -> Markup:
    return _joined(" · ", parts)


def spaced(*parts: str | None) -> Markup:
    return _joined(" ", parts)


def bold(text: str) -> Markup:
    return Markup(f"<b>{_html(text)}</b>")


def italic(text: str) -> Markup:
    return Markup(f"<i>{_html(text)}</i>")


def code(text: str) -> Markup:
    return Markup(f"<code>{_html(text)}</code>")


def mention(name: str, telegram_id: int | None) -> Markup:
    return Markup('<a href="tg://user?id={}">{}</a>').format(telegram_id, name)


def countdown(_: Locale, now: float, left: float) -> str:
    """A countdown that clients update themselves, but only in the client's own language."""
    if not _.is_clients:
        return duration(_, left)
    tag = Markup('<tg-time unix="{}" format="r">{}</tg-time>')
    return tag.format(round(now + left), duration(_, left))


def moment(_: Locale, at: float) -> Markup:
    """A date and time that clients show in the reader's time zone."""
    fallback = f"{date(_, at, 'd MMM, HH:mm')} UTC"
    return Markup('<tg-time unix="{}" format="wDt">{}</tg-time>').format(round(at), fallback)


def progress_bar(done: int, whole: int, cells: int = 10) -> str:
    filled = min(cells, done * cells // whole)
    return "▰" * filled + "▱" * (cells - filled)


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label


def option(label: str, action: CallbackData, chosen: bool, *, tick: bool = True) -> Button:
    """A button for one of several choices. The tick is for clients that show no colours."""
    return Button(ticked(label, chosen and tick), action, "primary" if chosen else None)


def tab(label: str, action: CallbackData, chosen: bool) -> Button:
    """An `option` that switches its own message. The chosen one does nothing when tapped."""
    return option(label, Nothing() if chosen else action, chosen)


def pager(number: int, more: bool, turn_to: Callable[[int], CallbackData]) -> Row:
    """Previous and next buttons, or none if there is one page. Pages count from 0."""
    if not number and not more:
        return []
    return [
        Button("◀️", turn_to(number - 1)) if number else GAP,
        Button(str(number + 1), Nothing()),
        Button("▶️", turn_to(number + 1)) if more else GAP,
    ]


def page_button(label: str, page: Page, style: Style | None = None) -> Button:
    return Button(label, OpenPage(page=page), style)


def app_button(_: Locale, token: str = "") -> Button:
    return Button("🎴 " + _("Open the table"), Link(token, to_app=True))


def page_link(page: Page) -> Link:
    """A link that opens a page in a new message, instead of replacing the tapped one."""
    return Link(f"page-{page}")


def back(_: Locale, page: Page = Page.HOME) -> Button:
    return page_button(_("Back"), page)


def in_rows(items: Iterable[T], most: int) -> list[list[T]]:
    """Split evenly into as few rows as possible: seven cards become four and three."""
    items = list(items)
    count = math.ceil(len(items) / most)
    ends = [math.ceil(len(items) * row / count) for row in range(1, count + 1)]
    return [items[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def _joined(between: str, parts: Iterable[str | None]) -> Markup:
    # Markup.join would wrap each part in a new object, and a hand has about a hundred parts.
    return Markup(between.join([_html(part) for part in parts if part]))


def _html(text: str) -> str:
    return text if isinstance(text, Markup) else html.escape(text)


JOIN_LINK = "join-"


def join_link(token: str) -> Link:
    return Link(JOIN_LINK + token)
