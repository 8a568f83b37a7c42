"""Buttons and rows that many screens use."""

import math
from collections.abc import Iterable
from typing import Any, TypeVar

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.buttons import Nothing, OpenPage, Page
from bot.chat.ui.screen import SCREEN_LINK, Button, Link, Row, Style
from bot.core.listing import Listing
from bot.locales import Locale

T = TypeVar("T")
GAP = Button("·", Nothing())


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label


def option(label: str, action: CallbackData, chosen: bool, *, tick: bool = True) -> Button:
    """A button for one of several choices. The tick is for clients that show no colours."""
    return Button(ticked(label, chosen and tick), action, "primary" if chosen else None)


def tab(label: str, action: CallbackData, chosen: bool) -> Button:
    """An `option` that switches its own message. The chosen one does nothing when tapped."""
    return option(label, Nothing() if chosen else action, chosen)


def pager(shown: Listing[Any], tap: CallbackData) -> Row:
    """Previous and next buttons, which are `tap` with another `page`; none if there is one page."""
    number, more = shown.number, shown.more
    if not number and not more:
        return []
    return [
        Button("◀️", tap.model_copy(update={"page": number - 1})) if number else GAP,
        Button(str(number + 1), Nothing()),
        Button("▶️", tap.model_copy(update={"page": number + 1})) if more else GAP,
    ]


def page_button(label: str, page: Page, style: Style | None = None) -> Button:
    return Button(label, OpenPage(page=page), style)


def app_button(_: Locale, token: str = "") -> Button:
    return Button("🎴 " + _("Open the table"), Link(token, to_app=True))


def in_the_app(_: Locale, address: str) -> Row:
    """A row that opens one of the Mini App's screens. Without the app, it is left out."""
    return [Button("🎴 " + _("Open in the app"), Link(SCREEN_LINK + address, to_app=True))]


def back(_: Locale, to: Page | CallbackData = Page.HOME) -> Button:
    return Button(_("Back"), OpenPage(page=to) if isinstance(to, Page) else to)


def in_rows(items: Iterable[T], most: int) -> list[list[T]]:
    """Split evenly into as few rows as possible: seven cards become four and three."""
    items = list(items)
    count = math.ceil(len(items) / most)
    ends = [math.ceil(len(items) * row / count) for row in range(1, count + 1)]
    return [items[start:end] for start, end in zip([0, *ends], ends, strict=False)]
