"""What a message looks like, and the bricks that it is made of.

A plain `str` is always text and gets escaped when it joins a screen. Only `Markup` is HTML.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.locales import Locale

T = TypeVar("T")
Style = Literal["primary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Link:
    """Opens the private chat with the bot, or with `to_group` adds the bot to a group."""

    start: str = ""
    to_group: bool = False


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    action: CallbackData | Link
    style: Style | None = None


Row = Sequence[Button]


@dataclass(frozen=True, slots=True)
class Screen:
    text: Markup
    rows: Sequence[Row] = ()


def lines(*parts: str | None) -> Markup:
    """Whatever is not empty, one below the other."""
    return Markup("\n").join(filter(None, parts))


def paragraphs(*parts: str | None) -> Markup:
    return Markup("\n\n").join(filter(None, parts))


def dotted(*parts: str | None) -> Markup:
    return Markup(" · ").join(filter(None, parts))


def spaced(*parts: str | None) -> Markup:
    return Markup(" ").join(filter(None, parts))


def bold(text: str) -> Markup:
    return Markup("<b>{}</b>").format(text)


def italic(text: str) -> Markup:
    return Markup("<i>{}</i>").format(text)


def code(text: str) -> Markup:
    return Markup("<code>{}</code>").format(text)


def mention(name: str, telegram_id: int | None) -> Markup:
    return Markup('<a href="tg://user?id={}">{}</a>').format(telegram_id, name)


def countdown(until: float, fallback: str) -> Markup:
    """Clients keep this current by themselves, so it costs no edits."""
    return Markup('<tg-time unix="{}" format="r">{}</tg-time>').format(round(until), fallback)


def duration(_: Locale, seconds: float) -> str:
    if seconds < 120:
        return _("{n} s", n=max(1, round(seconds)))
    return _("{n} min", n=round(seconds / 60))


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label


def option(label: str, action: CallbackData, chosen: bool) -> Button:
    """One of several. The tick is for clients that show no colours."""
    return Button(ticked(label, chosen), action, "primary" if chosen else None)


def in_rows(items: Iterable[T], most: int) -> list[list[T]]:
    """As few rows as will do, of even length: seven cards are four and three."""
    items = list(items)
    count = math.ceil(len(items) / most)
    ends = [math.ceil(len(items) * row / count) for row in range(1, count + 1)]
    return [items[start:end] for start, end in zip([0, *ends], ends, strict=False)]
