"""A message's text, in Telegram's HTML.

A plain `str` is always text, and is escaped when it joins a screen. Only `Markup` is HTML.
"""

import html
from collections.abc import Iterable

from markupsafe import Markup

from bot.core.people import Player
from bot.locales import Locale
from bot.wording.names import name_of
from bot.wording.times import date_and_time, duration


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


def mention(_: Locale, player: Player) -> Markup:
    return Markup('<a href="tg://user?id={}">{}</a>').format(player.telegram_id, name_of(_, player))


def countdown(_: Locale, now: float, left: float) -> str:
    """A countdown that clients update themselves, but only in the client's own language."""
    if not _.is_clients:
        return duration(_, left)
    tag = Markup('<tg-time unix="{}" format="r">{}</tg-time>')
    return tag.format(round(now + left), duration(_, left))


def moment(_: Locale, at: float) -> Markup:
    """A date and time that clients show in the reader's time zone."""
    fallback = date_and_time(_, at)
    return Markup('<tg-time unix="{}" format="wDt">{}</tg-time>').format(round(at), fallback)


def progress_bar(done: int, whole: int, cells: int = 10) -> str:
    filled = min(cells, done * cells // whole)
    return "▰" * filled + "▱" * (cells - filled)


def _joined(between: str, parts: Iterable[str | None]) -> Markup:
    # Markup.join would wrap each part in a new object, and a hand has about a hundred parts.
    return Markup(between.join([_html(part) for part in parts if part]))


def _html(text: str) -> str:
    return text if isinstance(text, Markup) else html.escape(text)
