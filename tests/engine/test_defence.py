"""Beating, taking and transferring."""

import pytest

from engine import (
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

TWO = "9S 9H KD | 10S 10H 9D AS"


def transferring(hands, moves, rules="", **more):
    return position(hands, moves, rules=f"transfer=on {rules}", **more)


def test_a_higher_card_of_the_suit_or_a_trump_beats():
    game = position("9S | 8S 10S AH 6C", "1 attack 9S")
    assert legal(game, 2) == {"2 beat 9S 10S", "2 beat 9S 6C", "2 take"}


def test_only_a_higher_trump_beats_a_trump():
    assert legal(position("9C | 8C 10C AH", "1 attack 9C"), 2) == {"2 beat 9C 10C", "2 take"}


def test_unbeaten_cards_are_covered_in_any_order():
    assert table(position(TWO, "1 attack 9S 9H, 2 beat 9H 10H")) == "9S 9H/10H"


def test_a_card_is_covered_only_once():
    game = position(TWO, "1 attack 9S 9H, 2 beat 9S 10S")
    assert refusal(game, "2 beat 9S AS") == Refusal.NO_SUCH_TARGET


def test_a_cover_must_come_from_the_own_hand():
    assert refusal(position(TWO, "1 attack 9S"), "2 beat 9S KS") == Refusal.NOT_IN_HAND


@pytest.mark.parametrize("move", ["3 beat 9S AS", "3 take", "3 transfer 9H"])
def test_only_the_defender_defends(move):
    assert refusal(transferring("9S | 7S | AS 9H", "1 attack 9S"), move) == Refusal.NOT_DEFENDER


@pytest.mark.parametrize("moves", ["", "1 attack 9S, 2 beat 9S 10S"])
def test_a_take_needs_an_unbeaten_card(moves):
    assert refusal(position(TWO, moves), "2 take") == Refusal.NOTHING_TO_BEAT


def test_after_a_take_the_defender_has_no_move():
    assert legal(transferring(TWO, "1 attack 9S, 2 take"), 2) == set()


def test_attackers_still_add_after_a_take():
    assert allows(position(TWO, "1 attack 9S, 2 take"), "1 attack 9H")


def test_the_throw_in_game_has_no_transfer():
    assert refusal(position(TWO, "1 attack 9S"), "2 transfer 9D") == Refusal.NO_TRANSFERS


def test_a_transfer_makes_the_defender_main_attacker_of_the_next_seat():
    assert roles(transferring("9S KD | 9H KH | 6S 7S", "1 attack 9S, 2 transfer 9H")) == (2, 3)


def test_a_transfer_needs_an_attack():
    assert not allows(transferring(TWO, ""), "2 transfer 9D")


def test_a_transfer_needs_the_rank_of_the_first_card():
    assert (
        refusal(transferring(TWO, "1 attack 9S"), "2 transfer 10S") == Refusal.WRONG_TRANSFER_RANK
    )


def test_a_transfer_must_come_from_the_own_hand():
    assert refusal(transferring(TWO, "1 attack 9S"), "2 transfer 9C") == Refusal.NOT_IN_HAND


def test_it_is_too_late_to_transfer_after_a_beat():
    game = transferring(f"{TWO} | 6S 7S 8S", "1 attack 9S 9H, 2 beat 9S 10S")
    assert refusal(game, "2 transfer 9D") == Refusal.TOO_LATE_TO_TRANSFER


def test_the_next_defender_must_hold_enough_cards():
    game = transferring("9S KD | 9H KH | 6S", "1 attack 9S")
    assert refusal(game, "2 transfer 9H") == Refusal.TOO_MANY_TO_TRANSFER


def test_cards_already_laid_do_not_count_for_the_next_defender():
    game = transferring("9S KD | 9H KH", "1 attack 9S")
    assert refusal(game, "2 transfer 9H") == Refusal.TOO_MANY_TO_TRANSFER


def test_a_transfer_brings_the_limit_of_the_new_defender():
    assert transferring("9S | 9H | 6S 7S 8S", "1 attack 9S, 2 transfer 9H").view().limit == 3


def test_after_a_transfer_the_former_attacker_waits_for_the_bout_to_open():
    game = transferring("9S 9D | 9H KH | 6S 7S 8S", "1 attack 9S, 2 transfer 9H")
    assert refusal(game, "1 attack 9D") == Refusal.NOT_OPEN


def test_a_transfer_with_the_last_card_opens_the_bout():
    game = transferring("9S 9D | 9H | 6S 7S 8S", "1 attack 9S, 2 transfer 9H")
    assert allows(game, "1 attack 9D")


def test_a_transfer_shuts_a_bout_that_an_empty_hand_had_opened():
    game = transferring("9S | 9H KH | 6S 7S 8S | 9D", "1 attack 9S, 2 transfer 9H")
    assert refusal(game, "4 attack 9D") == Refusal.NOT_OPEN


def test_a_transfer_changes_the_neighbours():
    hands = "9S KD | 9H KH | 6S 7S | 9D"
    game = transferring(hands, "1 attack 9S, 2 transfer 9H", "throw-in=neighbours")
    assert game.view().attackers == (2, 4)


def test_two_players_may_chain_transfers_in_the_first_bout():
    moves = "1 attack 9S, 2 transfer 9H, 1 transfer 9D"
    game = transferring("9S 9D KD | 9H 6S 7S 8S", moves, discarded=0)
    assert (roles(game), table(game)) == ((1, 2), "9S 9H 9D")
