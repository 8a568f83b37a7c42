import pytest
import regex
from confusable_homoglyphs.confusables import confusables_data
from hypothesis import given
from hypothesis import strategies as st

from bot.core.people import Player, Preferences
from bot.locales import locale_for
from bot.wording.names import name_of, names_of, tidy

NAMES = st.text() | st.sampled_from(
    ["Twin", "twin", "Twin #1", "Twin #2", "", "Player", "\u202eabc"]
)
ENGLISH = locale_for("en")
FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
IGNORABLE = regex.findall(r"\p{Default_Ignorable_Code_Point}", "".join(map(chr, range(0xF0000))))


def shown(*typed):
    players = [Player(number, number, name) for number, name in enumerate(typed, 1)]
    return list(names_of(ENGLISH, players).values())


def are_numbered(*typed):
    return [name[-3:] for name in shown(*typed)] == [" #1", " #2"]


@given(st.lists(NAMES, max_size=6))
def test_any_names_come_out_visible_short_and_distinct(typed):
    names = shown(*typed)
    assert len({name.casefold() for name in names}) == len(typed)
    for name in names:
        assert 0 < len(name.strip()) <= 26
        assert not set(name) & set("\n\0\u202e/@")


@pytest.mark.parametrize(
    "pair",
    [
        ("Anna", "Anna\ufe0f"),
        ("Anna", "\u0410nna"),
        ("Anna", "\u0430NNA"),
        ("Anna", "Ａｎｎａ"),
        ("Anna", "𝐀𝐧𝐧𝐚"),
        ("Anna", "Anna \u200d"),
        ("Anna", "Anna\U0001d159"),
        ("Anna", "Anna\ue000"),
        ("Tom", "\u0422\u041e\u041c"),
        ("Ian", "ian"),
        ("Ian", "lan"),
        ("Tim", "Tirn"),
        ("Tim", "Ti\u0307m"),
        ("Zoë", "Zoe\u0308"),
        ("Zoë", "Zoë\u0308"),
        ("Оля", "0ля"),
        ("Зоя", "3оя"),
        ("Strauß", "STRAUSS"),
        ("\u0643\u0631\u064a\u0645", "\u06a9\u0631\u06cc\u0645"),
        ("\u30ab", "\u529b"),
        ("❤", "❤\ufe0f"),
        ("", "Pl\u0430yer"),
        ("x" * 30, "x" * 31),
    ],
    ids=ascii,
)
def test_names_that_look_alike_are_numbered(pair):
    assert are_numbered(*pair)


def test_no_ignorable_character_tells_two_names_apart():
    assert len(IGNORABLE) > 4000
    assert [char for char in IGNORABLE if not are_numbered("Anna", f"Anna{char}")] == []


def test_no_confusable_letter_tells_two_names_apart():
    pairs = [(one, other["c"]) for one, others in confusables_data.items() for other in others]
    # Hebrew's presentation forms are left out: they differ by a vowel point, as é does from è.
    only_letters = regex.compile(r"(?V1)[[\p{L}\p{N}\u200e]--[\ufb1d-\ufb4e]]{2,9}")
    letters = [pair for pair in pairs if only_letters.fullmatch("".join(pair))]
    assert len(letters) > 5000
    assert [pair for pair in letters if not are_numbered(*pair)] == []


def test_names_that_differ_to_the_eye_are_left_alone():
    typed = ["Anna", "Анна", "Ana", "Jose", "José", "Дима", "Лима", "😀", "😁", "राम", "रमा"]
    assert shown(*typed) == typed


def test_a_number_is_skipped_if_a_name_already_looks_so():
    assert shown("Twin", "Twin", "Twin #l") == ["Twin #2", "Twin #3", "Twin #l"]


def test_a_typed_frame_does_not_pass_for_a_bought_one():
    framed = Player(1, 1, "Anna", preferences=Preferences(frame="roses"))
    names = names_of(ENGLISH, [framed, Player(2, 2, "🌹Anna🌹")])
    assert names == {1: "🌹Anna #1🌹", 2: "🌹Anna🌹 #2"}


def test_only_premium_puts_a_diamond_after_a_name():
    assert name_of(ENGLISH, Player(1, 1, "Anna", premium=True)) == "Anna💎"
    assert name_of(ENGLISH, Player(1, 1, "Anna💎")) == "Anna🔹"


def test_a_name_that_draws_as_nothing_is_replaced():
    blanks = "\U0001d159\u2800\u303f\ufffc\U00013441\U00013442\U00016fe4\u0301\ue000\u3000"
    assert {shown(char * 30)[0] for char in (*blanks, *IGNORABLE)} == {"Player"}


@pytest.mark.parametrize(
    "name", [FAMILY, SCOTLAND, "❤\ufe0f", "1\ufe0f\u20e3", "👍🏽", "\U0001fae9", "ကျော်", "क्\u200cष"]
)
def test_emoji_and_shaped_letters_stay_as_typed(name):
    assert tidy(name) == name


@pytest.mark.parametrize("grapheme", [FAMILY, SCOTLAND, "🇪🇸", "👍🏽", "e\u0301", "कि", "x"])
def test_a_long_name_is_cut_between_graphemes(grapheme):
    for start in range(1, 9):
        fitting = (19 - start) // len(grapheme)
        assert tidy("a" * start + grapheme * 20) == "a" * start + grapheme * fitting + "…"


@pytest.mark.parametrize("unit", ["\u0301", "\u0301\u200b", "\u0301\u200d", "\u0e47", "\u20dd"])
def test_a_stack_of_marks_is_cut_down_and_the_rest_of_the_name_stays(unit):
    name = tidy(f"A{unit * 40}nna")
    assert name.endswith("nna")
    assert len(name) == len("Anna") + 4


def test_a_name_cannot_put_a_mark_on_the_text_before_it():
    assert tidy("\u200b\u0336Anna") == "Anna"
