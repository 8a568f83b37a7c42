from hypothesis import given
from hypothesis import strategies as st

from bot.locales import locale_for
from bot.screens.names import names_of
from storage.model.people import Player

NAMES = st.text() | st.sampled_from(
    ["Twin", "twin", "Twin #1", "Twin #2", "", "Player", "\u202eabc"]
)


@given(st.lists(NAMES, max_size=6))
def test_any_names_come_out_visible_short_and_distinct(typed):
    players = [Player(number, number, name) for number, name in enumerate(typed)]
    names = list(names_of(locale_for("en"), players).values())
    assert len({name.casefold() for name in names}) == len(typed)
    for name in names:
        assert 0 < len(name.strip()) <= 26
        assert not set(name) & set("\n\0\u202e/@")
