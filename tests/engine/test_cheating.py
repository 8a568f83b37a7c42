"""Illegal cards, challenges and marks."""

import pytest

from engine import (
    Caught,
    Refusal,
)
from tests.engine.positions import (
    allows,
    cards,
    closed,
    hand,
    legal,
    position,
    refusal,
    roles,
    table,
)

THREE = "6S 6H KD QD | 7S 8H 9D KH | 6D KS JH"
BEATEN = "1 attack 6S, 2 beat 6S 7S"
CAUGHT = "1 attack 6S, 1 attack KD, 3 challenge KD"


def cheating(moves, hands=THREE, rules=""):
    return position(hands, moves, rules=f"cheating=on {rules}")


def test_an_honest_table_has_no_challenge():
    assert refusal(position(THREE, "1 attack 6S"), "2 challenge 6S") == Refusal.NO_CHEATING


@pytest.mark.parametrize("move", ["1 attack KD", "2 beat 6S 9D"])
def test_an_unmarked_player_may_lay_any_card(move):
    assert allows(cheating("1 attack 6S"), move)


def test_turn_order_still_binds():
    assert refusal(cheating("1 attack 6S"), "3 attack KS") == Refusal.NOT_OPEN


def test_the_limit_still_binds():
    assert refusal(cheating("1 attack 6S", "6S KD | 7S"), "1 attack KD") == Refusal.LIMIT_REACHED


def test_a_transfer_must_be_legal():
    game = cheating("1 attack 6S KD", rules="transfer=on")
    assert refusal(game, "2 transfer KH") == Refusal.WRONG_TRANSFER_RANK


def test_a_transfer_cannot_carry_more_than_five_cards_in_the_first_bout():
    hands = "6S 7D 8D 9D 10D | 6H 7S 8S 9S 10S | 7H 8H 9H 10H JH QH"
    game = position(hands, "1 attack 6S 7D 8D 9D 10D", rules="cheating=on transfer=on", discarded=0)
    assert refusal(game, "2 transfer 6H") == Refusal.TOO_MANY_TO_TRANSFER


def test_a_caught_attacker_is_marked():
    assert cheating(CAUGHT).view().marked == {1}


def test_a_caught_defender_is_marked():
    assert cheating("1 attack 6S, 2 beat 6S 9D, 1 challenge 9D").view().marked == {2}


def test_a_marked_attacker_lays_only_legal_cards():
    assert legal(cheating(CAUGHT), 1) == {"1 attack 6H"}


def test_a_marked_defender_lays_only_legal_cards():
    game = cheating("1 attack 6S, 2 beat 6S 9D, 1 challenge 9D")
    assert refusal(game, "2 beat 6S 8H") == Refusal.TOO_WEAK


def test_a_card_that_matches_an_illegal_card_is_legal():
    assert cheating("1 attack 6S KD, 2 take, 3 attack KS, 2 challenge KS").view().marked == {2}


def test_a_later_card_does_not_make_an_illegal_one_legal():
    assert cheating("1 attack 6S KD, 2 beat 6S KH, 3 challenge KD").view().marked == {1}


def test_a_catch_returns_the_card_and_all_laid_after_it():
    game = cheating("1 attack 6S KD, 2 beat 6S 7S, 3 challenge KD")
    assert (table(game), hand(game, 2)) == ("6S", {"7S", "8H", "9D", "KH"})


def test_a_catch_tells_everybody_which_cards_went_back():
    game = cheating("1 attack 6S KD, 2 beat 6S 7S, 3 challenge KD")
    king, seven = cards("KD 7S")
    assert game.view().history[-1] == Caught(3, 1, king, ((1, king), (2, seven)))


def test_a_catch_unwinds_a_take():
    assert allows(cheating("1 attack 6S KD, 2 take, 3 challenge KD"), "2 beat 6S 7S")


def test_a_catch_keeps_an_earlier_take():
    assert cheating("1 attack 6S, 2 take, 1 attack KD, 3 challenge KD").view().taken


def test_a_catch_unwinds_a_transfer():
    hands = "6S KD | 6H 7S | 8S 9S 10S"
    game = cheating("1 attack 6S KD, 2 transfer 6H, 3 challenge KD", hands, "transfer=on")
    assert (roles(game), game.view().limit) == ((1, 2), 2)


def test_a_catch_restores_the_passes():
    assert cheating(f"{BEATEN}, 1 pass, 3 attack KS, 2 challenge KS").awaited == (3,)


def test_a_catch_shuts_a_bout_that_opened_after_the_card():
    game = cheating("1 attack 6S, 2 beat 6S 9D, 1 pass, 3 challenge 9D")
    assert refusal(game, "3 attack 6D") == Refusal.NOT_OPEN


def test_a_catch_keeps_the_marks_made_since_the_card():
    assert cheating("1 attack 6S KD, 2 challenge 6S, 3 challenge KD").view().marked == {1, 2}


def test_a_hand_emptied_by_a_caught_card_does_not_go_out():
    game = cheating("1 attack 6S KD, 2 challenge KD, 2 take, 1 pass, 2 pass", "6S KD | 7S 8S")
    assert game.result is None


def test_a_false_challenge_marks_the_challenger():
    assert cheating("1 attack 6S, 3 challenge 6S").view().marked == {3}


def test_a_false_challenge_changes_neither_cards_nor_passes():
    game = cheating(f"{BEATEN}, 1 pass, 3 challenge 7S")
    assert (table(game), game.awaited) == ("6S/7S", (3,))


def test_a_false_challenge_by_a_marked_player_is_refused():
    game = cheating("1 attack 6S, 3 challenge 6S")
    assert refusal(game, "3 challenge 6S") == Refusal.ALREADY_MARKED


def test_a_marked_player_can_still_catch_others():
    assert cheating(f"{CAUGHT}, 2 beat 6S 9D, 1 challenge 9D").view().marked == {1, 2}


def test_nobody_challenges_an_own_card():
    assert refusal(cheating("1 attack 6S KD"), "1 challenge KD") == Refusal.OWN_CARD


def test_a_seat_that_is_no_neighbour_may_challenge():
    assert allows(cheating("1 attack 6S", f"{THREE} | AS", "throw-in=neighbours"), "4 challenge 6S")


def test_a_seat_that_is_out_cannot_challenge():
    assert refusal(cheating("1 attack 6S", "6S | 7S | "), "3 challenge 6S") == Refusal.NOT_IN_GAME


def test_every_card_laid_clears_all_passes():
    assert cheating("1 attack 6S, 2 take, 1 pass, 2 pass, 3 attack 6D").awaited == (1, 3, 2)


def test_after_a_take_the_defender_must_pass_too():
    assert cheating("1 attack 6S, 2 take, 1 pass, 3 pass").awaited == (2,)


def test_a_defender_who_beat_everything_does_not_pass():
    assert closed(cheating(f"{BEATEN}, 1 pass, 3 pass"))


def test_an_empty_hand_must_pass():
    assert cheating(BEATEN, "6S | 7S 8S").awaited == (1,)


def test_a_reached_limit_excuses_nobody():
    assert cheating(f"{BEATEN}, 1 pass", "6S KD | 7S | KS").awaited == (3,)


def test_an_illegal_card_that_survives_its_bout_stands():
    game = cheating("1 attack 6S, 2 beat 6S 9D, 1 pass, 3 pass")
    assert refusal(game, "1 challenge 9D") == Refusal.NOT_ON_TABLE


def test_a_mark_outlasts_its_bout():
    assert cheating(f"{CAUGHT}, 2 beat 6S 7S, 1 pass, 3 pass").view().marked == {1}
