"""Translations. The source is English; each other language is one gettext file here."""

from collections.abc import Mapping
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal
from markupsafe import Markup, escape

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "ru": "Русский", "es": "Español"}


class Locale:
    """Words a message in one language. Screens call it `_`, as gettext's tools expect.

    Messages hold no HTML. The result is plain text, unless one of the values is `Markup`.
    """

    def __init__(self, code: str, catalogue: NullTranslations) -> None:
        self.code = code
        self._catalogue = catalogue

    def __call__(self, message: str, /, **values: object) -> str:
        return _fill(self._catalogue.gettext(message), values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return _fill(self._catalogue.ngettext(one, many, n), {"n": self.number(n), **values})

    def number(self, n: int) -> str:
        return str(n) if abs(n) < 1000 else format_decimal(n, locale=self.code)


def N_(message: str) -> str:
    """Marks a message that is translated later, when its reader is known."""
    return message


def locale_for(language: str) -> Locale:
    """The locale for one of Telegram's language tags; English if we have none."""
    code = language.partition("-")[0].lower()
    return _load(code if code in LANGUAGES else ENGLISH)


@cache
def _load(code: str) -> Locale:
    if code == ENGLISH:
        return Locale(code, NullTranslations())
    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(files(__name__).joinpath(f"{code}.po").read_bytes())))
    return Locale(code, GNUTranslations(BytesIO(compiled.getvalue())))


def _fill(message: str, values: Mapping[str, object]) -> str:
    has_markup = any(isinstance(value, Markup) for value in values.values())
    return (escape(message) if has_markup else message).format(**values)
