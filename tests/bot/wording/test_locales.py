from io import StringIO
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po
from markupsafe import Markup

import bot
from bot.chat.picture.lettering import can_draw
from bot.core.refusals import Reason
from bot.locales import C_, ENGLISH, LANGUAGES, locale_for
from bot.wording.refusals import WORDS
from bot.wording.times import date
from engine import Refusal

SOURCE = Path(bot.__file__).parent
KEYWORDS = {"_": None, "N_": None, "C_": ((1, "c"), 2), "plural": (1, 2)}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def fuzzy(catalogue):
    """The entries that compiling leaves out, so that their readers get English."""
    return [message.id for message in catalogue if message.id and message.fuzzy]


@pytest.fixture(params=sorted(LANGUAGES.keys() - {ENGLISH}))
def po_text(request):
    return (SOURCE / "locales" / f"{request.param}.po").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def used():
    return {(found[2], found[4]) for found in extract_from_dir(SOURCE, keywords=KEYWORDS)}


def test_no_translation_is_fuzzy(po_text):
    assert fuzzy(read_po(StringIO(po_text))) == []


def test_a_fuzzy_translation_is_noticed(po_text):
    marked = po_text.replace('\nmsgid "Player"\n', '\n#, fuzzy\nmsgid "Player"\n')
    assert "Player" in fuzzy(read_po(StringIO(marked)))


def test_a_catalogue_is_complete_with_matching_placeholders(po_text, used):
    catalogue = read_po(StringIO(po_text))
    messages = [message for message in catalogue if message.id]
    assert {(message.id, message.context) for message in messages} == used
    for message in messages:
        source = message.id[1] if message.pluralizable else message.id
        forms = message.string if message.pluralizable else [message.string]
        assert len(forms) == (catalogue.num_plurals if message.pluralizable else 1)
        assert all(form and placeholders(form) == placeholders(source) for form in forms), source


def test_russian_has_three_plurals():
    words = [locale_for("ru").plural("{n} card", "{n} cards", n) for n in (21, 24, 36)]
    assert words == ["21 карта", "24 карты", "36 карт"]


def test_an_unknown_language_is_english():
    assert locale_for("tlh").code == locale_for("").code == ENGLISH


@pytest.mark.parametrize(
    ("tag", "code"), [("pt-br", "pt-br"), ("pt-BR", "pt-br"), ("pt", "pt-br"), ("de-at", "de")]
)
def test_a_region_gets_its_own_catalogue_or_its_languages(tag, code):
    assert locale_for(tag).code == code


def test_numbers_are_written_as_in_the_language():
    assert [locale_for(tag).number(12345) for tag in ("en", "pt-br")] == ["12,345", "12.345"]


def test_dates_are_arranged_as_in_the_language():
    dates = [date(locale_for(tag), 1_800_014_400, "yMMMM") for tag in ("en", "es")]
    assert dates == ["January 2027", "enero de 2027"]


def test_a_context_tells_two_senses_apart():
    english, russian, rules = locale_for("en"), locale_for("ru"), C_("rules", "Transfer")
    assert english(rules) == english("Transfer") == "Transfer"
    assert (russian(rules), russian("Transfer")) == ("Перевод", "Перевести")


def test_the_pictures_font_has_every_letter(po_text):
    letters = "".join({letter for letter in po_text if letter.isalpha()})
    assert not [letter for letter in letters + letters.upper() if not can_draw(letter)]


def test_beside_markup_a_value_is_escaped():
    assert (
        locale_for("en")("{a} & {b}", a=Markup("<b>x</b>"), b="<i>") == "<b>x</b> &amp; &lt;i&gt;"
    )


def test_every_refusal_has_words():
    assert WORDS.keys() == {*Reason, *Refusal}
