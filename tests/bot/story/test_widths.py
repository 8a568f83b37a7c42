"""The model of clipped labels."""

import pytest

from tests.bot.story.widths import clipped, text_width

TRUMP_TEN = "10♥\ufe0f★"


def test_a_trump_ten_is_clipped_in_a_row_of_six_at_360_px():
    row = ["6♠\ufe0f", "Q♣\ufe0f", "10♦\ufe0f", "A♠\ufe0f", "K♦\ufe0f", TRUMP_TEN]
    assert clipped([row], 360) == [TRUMP_TEN]


def test_each_row_shares_out_the_width_by_itself():
    assert clipped([[TRUMP_TEN] * 3, [], ["Take", "Leave the table for good"]]) == [
        "Leave the table for good"
    ]


def test_a_wider_screen_clips_less():
    rows = [[TRUMP_TEN] * 5]
    assert (clipped(rows), clipped(rows, 430)) == (rows[0], [])


def test_a_group_has_less_room_than_a_private_chat():
    rows = [["Change the rules", "Back"]]
    assert (clipped(rows), clipped(rows, in_group=True)) == ([], ["Change the rules"])


def test_letters_are_measured_and_not_counted():
    assert clipped([["l" * 30], ["Ш" * 30]]) == ["Ш" * 30]


@pytest.mark.parametrize(
    "emoji", ["♥", "♥\ufe0f", "👨\u200d👩\u200d👧", "🇪🇸", "👍🏽", "1\ufe0f\u20e3"]
)
def test_any_emoji_is_one_picture_wider_than_a_letter(emoji):
    assert text_width(emoji) == text_width("🃏") > text_width("W")


def test_accents_and_direction_marks_take_no_room():
    assert text_width("\u2068Añe\u0301ё\u2069") == text_width("Aneе")
