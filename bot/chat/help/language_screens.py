"""Choosing a language."""

from collections.abc import Callable

from aiogram.filters.callback_data import CallbackData

from bot.chat.help import buttons
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import back, in_rows, option
from bot.chat.ui.screen import Button, Row, Screen
from bot.chat.ui.text import bold, italic, lines
from bot.locales import LANGUAGES, Locale


def language_button(_: Locale, opens: CallbackData) -> Button:
    """The globe lets one find it in a language that one cannot read."""
    return Button(f"🌐 {LANGUAGES[_.code]}", opens)


def player_languages(_: Locale, chosen: str | None) -> Screen:
    automatic = option(_("As in Telegram"), buttons.SetLanguage(code=None), chosen=not chosen)
    return _menu(_, [[automatic], *_rows(chosen, _setting), [back(_, Page.SETTINGS)]])


def group_languages(_: Locale) -> Screen:
    main = Button(_("Back"), buttons.OpenGroupPage(page=buttons.GroupPage.MAIN))
    return _menu(_, [*_rows(_.code, _setting), [main]])


def language_offer(_: Locale) -> Screen:
    rows = _rows(None, lambda code: buttons.SetFirstLanguage(code=code))
    return Screen(
        lines("🌐 " + _("I do not speak your language yet. Would one of these do?")), rows
    )


def _menu(_: Locale, rows: list[Row]) -> Screen:
    note = _("The translations are made by a language model.")
    return Screen(lines(bold("🌐 " + _("Language")), italic(note)), rows)


def _setting(code: str) -> CallbackData:
    return buttons.SetLanguage(code=code)


def _rows(chosen: str | None, tap: Callable[[str], CallbackData]) -> list[list[Button]]:
    return in_rows((option(name, tap(code), code == chosen) for code, name in LANGUAGES.items()), 2)
