"""Translations. The source is English; each other language is one gettext file here."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal
from markupsafe import Markup, escape

from engine.table import Group, Player

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "ru": "Русский", "es": "Español"}


COURTS = "JQKA"
OWN_COURTS = {"ru": "ВДКТ"}


@dataclass(frozen=True)
class Locale:
    """Words a message in one language. Screens call it `_`, as gettext's tools expect.

    Messages hold no HTML. The result is plain text, unless one of the values is `Markup`.
    """

    code: str
    own_courts: bool = False
    is_clients: bool = True
    """Whether the reader's Telegram is in this language too."""

    def rank_letters(self, label: str) -> str:
        """A card's label, with the letters that the reader prefers for court cards."""
        if not self.own_courts:
            return label
        return label.translate(str.maketrans(COURTS, OWN_COURTS.get(self.code, COURTS)))

    def __call__(self, message: str, /, **values: object) -> str:
        return _fill(_catalogue(self.code).gettext(message), values)

    def template(self, message: str) -> str:
        """Translated, with its placeholders left for the reader's device to fill."""
        return _catalogue(self.code).gettext(message)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return _fill(_catalogue(self.code).ngettext(one, many, n), {"n": self.number(n), **values})

    def number(self, n: int) -> str:
        return str(n) if abs(n) < 1000 else format_decimal(n, locale=self.code)


def N_(message: str) -> str:
    """Marks a message that is translated later, when its reader is known."""
    return message


def is_spoken(language: str) -> bool:
    return _code(language) in LANGUAGES


def locale_for(language: str) -> Locale:
    """The locale for one of Telegram's language tags; English if we have none."""
    return Locale(_code(language) if is_spoken(language) else ENGLISH)


def locale_of(reader: Player | Group) -> Locale:
    locale = locale_for(reader.language)
    if isinstance(reader, Group):
        return locale
    is_clients = _code(reader.client_language or ENGLISH) == locale.code
    return Locale(locale.code, reader.preferences.own_ranks, is_clients)


def _code(language: str) -> str:
    return language.partition("-")[0].lower()


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(files(__name__).joinpath(f"{code}.po").read_bytes())))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def _fill(message: str, values: Mapping[str, object]) -> str:
    has_markup = any(isinstance(value, Markup) for value in values.values())
    return (escape(message) if has_markup else message).format(**values)
