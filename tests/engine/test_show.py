"""Transfer by showing a trump."""

import pytest

from engine import Refusal
from tests.engine.positions import allows, hand, position, refusal, roles, table

HANDS = "6S 6H 9H | 6C 6D 7S 7C | 8S 9D"
SHOWS = "transfer=on show=on"


def test_a_show_hands_the_defence_on_and_keeps_the_trump():
    game = position(HANDS, "1 attack 6S, 2 show 6C", rules=SHOWS)
    assert (roles(game), table(game)) == ((2, 3), "6S")
    assert "6C" in hand(game, 2)


@pytest.mark.parametrize(
    ("rules", "moves", "move", "reason"),
    [
        ("transfer=on", "1 attack 6S", "2 show 6C", Refusal.NO_SHOWS),
        ("show=on", "1 attack 6S", "2 show 6C", Refusal.NO_SHOWS),
        (SHOWS, "1 attack 6S", "2 show 6D", Refusal.WRONG_SHOW_CARD),
        (f"{SHOWS} cheating=on", "1 attack 6S", "2 show 7C", Refusal.WRONG_SHOW_CARD),
        (SHOWS, "1 attack 6S 6H, 2 beat 6S 7S", "2 show 6C", Refusal.TOO_LATE_TO_TRANSFER),
        (SHOWS, "1 attack 6S, 2 take", "2 show 6C", Refusal.ALREADY_TAKEN),
        (SHOWS, "1 attack 6S, 2 show 6C", "2 undo", Refusal.NOTHING_TO_UNDO),
        (SHOWS, "1 attack 6S, 2 show 6C", "1 undo", Refusal.NOTHING_TO_UNDO),
    ],
)
def test_refusals(rules, moves, move, reason):
    assert refusal(position(HANDS, moves, rules=rules), move) == reason


def test_the_next_defender_needs_a_card_for_each_on_the_table_and_no_more():
    game = position(HANDS, "1 attack 6S 6H", rules=SHOWS)
    assert allows(game, "2 show 6C")
    assert refusal(game, "2 transfer 6C") == Refusal.TOO_MANY_TO_TRANSFER
    short = position("6S 6H | 6C 7S | 8S", "1 attack 6S 6H", rules=SHOWS)
    assert refusal(short, "2 show 6C") == Refusal.TOO_MANY_TO_TRANSFER


def test_a_trump_is_shown_once_but_can_still_be_laid():
    moves = "1 attack 6S, 2 show 6C, 1 transfer 6H"
    game = position("6S 6H 8H 9H 10H | 6C 7S 8S", moves, rules=SHOWS)
    assert refusal(game, "2 show 6C") == Refusal.ALREADY_SHOWN
    assert allows(game, "2 transfer 6C")


def test_a_challenge_that_winds_a_show_back_does_not_allow_it_again():
    moves = "1 attack 6S 9H, 2 show 6C, 3 challenge 9H"
    game = position(HANDS, moves, rules=f"{SHOWS} cheating=on")
    assert (roles(game), refusal(game, "2 show 6C")) == ((1, 2), Refusal.ALREADY_SHOWN)
