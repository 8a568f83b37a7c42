"""Who may lay attack cards, which ones, and how many."""

import pytest

from engine import (
    IllegalMove,
    Refusal,
)
from tests.engine.positions import (
    allows,
    legal,
    position,
    refusal,
    roles,
    table,
)

THREE = "6S 6H 7D KD | 7S 8H 9H AS | 6D 7H KH"
FOUR = "6S KD | 7S 8H 9H AS | 6D KH | 6H KS"
LONG = "6S 6H 6D 6C 7H 7D 7C | 7S 8S 9S 10S JS QS KS AS"
BEATEN_SIX = "1 attack 6S, 2 beat 6S 7S"


def test_the_main_attacker_opens_with_any_card_and_nobody_else_moves():
    assert legal(position("6S AC | 7S | 8S")) == {"1 attack 6S", "1 attack AC"}


def test_the_defender_is_the_next_seat_still_in_the_game():
    assert roles(position("6S | | 8S")) == (1, 3)


def test_a_card_must_come_from_the_own_hand():
    assert refusal(position(THREE), "1 attack 6D") == Refusal.NOT_IN_HAND


def test_a_later_card_must_match_a_rank_on_the_table():
    assert refusal(position(THREE, "1 attack 6S"), "1 attack KD") == Refusal.NO_SUCH_RANK


def test_a_later_card_may_match_a_cover():
    assert allows(position(THREE, BEATEN_SIX), "1 attack 7D")


def test_a_card_may_be_added_while_another_is_unbeaten():
    assert table(position(THREE, "1 attack 6S, 1 attack 6H")) == "6S 6H"


def test_the_defender_cannot_attack():
    assert refusal(position(THREE, "1 attack 7D, 2 take"), "2 attack 7S") == Refusal.NOT_ATTACKER


def test_others_cannot_add_before_the_bout_is_open():
    assert refusal(position(THREE, BEATEN_SIX), "3 attack 6D") == Refusal.NOT_OPEN


def test_a_pass_of_the_main_attacker_opens_the_bout():
    assert allows(position(THREE, f"{BEATEN_SIX}, 1 pass"), "3 attack 6D")


def test_a_take_opens_the_bout():
    assert allows(position(THREE, "1 attack 6S, 2 take"), "3 attack 6D")


def test_the_bout_is_open_while_the_main_attacker_has_no_cards():
    assert allows(position("6S | 7S 8S | 6D", "1 attack 6S"), "3 attack 6D")


def test_in_an_open_bout_attackers_add_in_any_order():
    assert table(position(FOUR, "1 attack 6S, 2 take, 4 attack 6H, 3 attack 6D")) == "6S 6H 6D"


def test_with_neighbours_the_seat_left_of_the_defender_may_add():
    assert allows(position(FOUR, "1 attack 6S, 2 take", rules="throw-in=neighbours"), "3 attack 6D")


def test_with_neighbours_a_seat_further_away_has_no_move():
    assert legal(position(FOUR, "1 attack 6S, 2 take", rules="throw-in=neighbours"), 4) == set()


def test_a_seat_that_is_out_is_no_neighbour():
    game = position("6S KD | 7S 8H | | 6H", "1 attack 6S, 2 take", rules="throw-in=neighbours")
    assert allows(game, "4 attack 6H")


def test_one_move_may_lay_several_cards():
    assert table(position(THREE, "1 attack 6S 6H")) == "6S 6H"


def test_cards_thrown_in_together_may_differ_in_rank():
    assert table(position(THREE, f"{BEATEN_SIX}, 1 attack 7D 6H")) == "6S/7S 7D 6H"


@pytest.mark.parametrize("move", ["1 attack 6S KD", "1 attack 6S 6S", "1 attack 6S 6D"])
def test_one_bad_card_refuses_the_whole_move(move):
    with pytest.raises(IllegalMove):
        position(THREE, move)


def test_several_cards_cannot_run_past_the_limit():
    assert refusal(position("6S 6H | 7S"), "1 attack 6S 6H") == Refusal.LIMIT_REACHED


def test_the_limit_is_the_hand_of_the_defender():
    game = position("6S 6H 6D | 7S 8S", "1 attack 6S 6H")
    assert refusal(game, "1 attack 6D") == Refusal.LIMIT_REACHED


def test_the_limit_does_not_shrink_as_the_defender_beats():
    assert allows(position("6S 6H | 7S 8S", BEATEN_SIX), "1 attack 6H")


@pytest.mark.parametrize(
    ("rules", "discarded", "limit"),
    [
        ("", 2, 6),
        ("", 0, 5),
        ("first-five=off", 0, 6),
        ("limit=none", 2, 8),
        ("limit=none", 0, 5),
        ("limit=none first-five=off", 0, 8),
    ],
)
def test_the_limit_of_a_long_hand_follows_the_options(rules, discarded, limit):
    assert position(LONG, rules=rules, discarded=discarded).view().limit == limit


def test_a_seventh_card_is_refused():
    game = position(LONG, f"{BEATEN_SIX}, 1 attack 6H 6D 6C 7H 7D")
    assert refusal(game, "1 attack 7C") == Refusal.LIMIT_REACHED


def test_a_seventh_card_is_allowed_without_a_limit():
    game = position(LONG, f"{BEATEN_SIX}, 1 attack 6H 6D 6C 7H 7D", rules="limit=none")
    assert allows(game, "1 attack 7C")


def test_the_limit_stays_five_after_a_first_bout_that_was_taken():
    assert position(LONG, "1 attack 6S, 2 take, 1 pass", discarded=0).view().limit == 5


def test_the_limit_rises_to_six_once_cards_are_discarded():
    assert position(LONG, f"{BEATEN_SIX}, 1 pass", discarded=0).view().limit == 6


def test_the_limit_binds_after_a_take():
    game = position("6S 6H 6D | 7S 8S", "1 attack 6S, 2 take")
    assert refusal(game, "1 attack 6H 6D") == Refusal.LIMIT_REACHED
