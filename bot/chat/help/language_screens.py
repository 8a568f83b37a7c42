"""Choosing a language."""

from aiogram.filters.callback_data import CallbackData

from bot.chat.help import buttons
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import back, in_rows, option
from bot.chat.ui.screen import Button, Row, Screen
from bot.chat.ui.text import bold, italic, lines
from bot.locales import LANGUAGES, Locale


def language_button(_: Locale, opens: CallbackData) -> Button:
    """The globe makes it recognisable to someone who cannot read the current language."""
    return Button(f"🌐 {LANGUAGES[_.code]}", opens)


def player_languages(_: Locale, chosen: str | None) -> Screen:
    automatic = option(_("As in Telegram"), buttons.SetLanguage(code=None), chosen=not chosen)
    return _menu(_, [[automatic], *_rows(chosen, buttons.SetLanguage), [back(_, Page.SETTINGS)]])


def group_languages(_: Locale) -> Screen:
    return _menu(_, [*_rows(_.code, buttons.SetLanguage), [back(_, buttons.OpenGroupPage())]])


def language_offer(_: Locale) -> Screen:
    question = _("I do not speak your language yet. Would one of these do?")
    return Screen(lines(f"🌐 {question}"), _rows(None, buttons.SetFirstLanguage))


def _menu(_: Locale, rows: list[Row]) -> Screen:
    note = _("The translations are made by a language model.")
    return Screen(lines(bold("🌐 " + _("Language")), italic(note)), rows)


def _rows(chosen: str | None, tap: type[CallbackData]) -> list[list[Button]]:
    options = (option(name, tap(code=code), code == chosen) for code, name in LANGUAGES.items())
    return in_rows(options, 2)
