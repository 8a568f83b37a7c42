from io import StringIO
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po
from markupsafe import Markup

import bot
from bot.core.refusals import Reason
from bot.locales import ENGLISH, LANGUAGES, locale_for
from bot.wording.refusals import WORDS
from engine import Refusal

SOURCE = Path(bot.__file__).parent
KEYWORDS = {"_": None, "N_": None, "plural": (1, 2)}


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
    return {found[2] for found in extract_from_dir(SOURCE, keywords=KEYWORDS)}


def test_no_translation_is_fuzzy(po_text):
    assert fuzzy(read_po(StringIO(po_text))) == []


def test_a_fuzzy_translation_is_noticed(po_text):
    marked = po_text.replace('\nmsgid "Player"\n', '\n#, fuzzy\nmsgid "Player"\n')
    assert "Player" in fuzzy(read_po(StringIO(marked)))


def test_a_catalogue_is_complete_with_matching_placeholders(po_text, used):
    catalogue = read_po(StringIO(po_text))
    messages = [message for message in catalogue if message.id]
    assert {message.id for message in messages} == used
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


def test_beside_markup_a_value_is_escaped():
    assert (
        locale_for("en")("{a} & {b}", a=Markup("<b>x</b>"), b="<i>") == "<b>x</b> &amp; &lt;i&gt;"
    )


def test_every_refusal_has_words():
    assert WORDS.keys() == {*Reason, *Refusal}
