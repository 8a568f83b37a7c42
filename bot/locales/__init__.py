"""Translations. The source is English; each other language is one gettext file here."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal
from markupsafe import Markup, escape

from bot.core.people import Group, Player
from bot.core.people.settings import LANGUAGES as LANGUAGES

ENGLISH = "en"
COURTS = "JQKA"
OWN_COURTS = {"ru": "ВДКТ", "uk": "ВДКТ", "kk": "ВДКТ", "de": "BDKA", "uz": "VDKT"}
# gettext's mark between a message's context and its text.
_CONTEXT_END = "\x04"


@dataclass(frozen=True)
class Locale:
    """Words a message in one language. Screens call it `_`, as gettext's tools expect.

    Messages hold no HTML. The result is plain text, unless one of the values is `Markup`.
    """

    code: str
    own_courts: bool = False
    is_clients: bool = True
    """Whether the reader's Telegram is in this language too."""

    @property
    def babel(self) -> str:
        """The language as Babel names it, for dates, numbers and lists."""
        return "en_GB" if self.code == ENGLISH else self.code.replace("-", "_")

    def rank_letters(self, label: str) -> str:
        """A card's label, with the letters that the reader prefers for court cards."""
        if not self.own_courts:
            return label
        return label.translate(str.maketrans(COURTS, OWN_COURTS.get(self.code, COURTS)))

    def __call__(self, message: str, /, **values: object) -> str:
        return _fill(self.template(message), values)

    def template(self, message: str) -> str:
        """Translated, with its placeholders left for the reader's device to fill."""
        return _catalogue(self.code).gettext(message).rpartition(_CONTEXT_END)[2]

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return _fill(_catalogue(self.code).ngettext(one, many, n), {"n": self.number(n), **values})

    def number(self, n: int) -> str:
        return str(n) if abs(n) < 1000 else format_decimal(n, locale=self.babel)


def N_(message: str) -> str:
    """Marks a message that is translated later, when its reader is known."""
    return message


def C_(context: str, message: str) -> str:
    """Like `N_`, for a word that English also uses in another sense."""
    return context + _CONTEXT_END + message


def is_spoken(language: str) -> bool:
    return _code(language) is not None


def locale_for(language: str) -> Locale:
    """The locale for one of Telegram's language tags; English if we have none."""
    return Locale(_code(language) or ENGLISH)


def locale_of(reader: Player | Group) -> Locale:
    locale = locale_for(reader.language)
    if isinstance(reader, Group):
        return locale
    is_clients = _code(reader.client_language or ENGLISH) == locale.code
    return Locale(locale.code, reader.preferences.own_ranks, is_clients)


@lru_cache(maxsize=256)
def _code(tag: str) -> str | None:
    """Our language for a tag: of its own region if we have that, else of any."""
    alike = [code for code in LANGUAGES if without_region(code) == without_region(tag)]
    return tag.lower() if tag.lower() in alike else next(iter(alike), None)


def without_region(tag: str) -> str:
    return tag.partition("-")[0].lower()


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
