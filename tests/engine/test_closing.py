"""Passes, the close of a bout, the refill and the next lead."""

import pytest

from engine import (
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
)

THREE = "6S 6H KD | 7S 8H 9H | 6D KH"
BEATEN = "1 attack 6S, 2 beat 6S 7S"
TAKEN = "1 attack 6S, 2 take"


@pytest.mark.parametrize("moves", ["", "1 attack 6S"])
def test_nobody_passes_on_an_unsettled_table(moves):
    assert refusal(position(THREE, moves), "1 pass") == Refusal.NOT_SETTLED


def test_others_cannot_pass_before_the_bout_is_open():
    assert refusal(position(THREE, BEATEN), "3 pass") == Refusal.NOT_OPEN


def test_after_a_take_any_attacker_may_pass_first():
    assert allows(position(THREE, TAKEN), "3 pass")


@pytest.mark.parametrize("moves", [BEATEN, TAKEN])
def test_the_defender_does_not_pass(moves):
    assert not allows(position(THREE, moves), "2 pass")


def test_a_seat_passes_only_once():
    assert refusal(position(THREE, f"{BEATEN}, 1 pass"), "1 pass") == Refusal.ALREADY_PASSED


def test_a_seat_without_cards_cannot_pass():
    assert refusal(position("6S | 7S 8S | KH", BEATEN), "1 pass") == Refusal.NO_CARDS


def test_whoever_has_passed_may_still_add():
    assert allows(position(THREE, f"{BEATEN}, 1 pass"), "1 attack 6H")


def test_a_beat_clears_all_passes():
    assert position(THREE, f"{BEATEN}, 1 pass, 1 attack 6H, 2 beat 6H 8H").awaited == (1, 3)


def test_a_take_clears_all_passes():
    assert position(THREE, f"{BEATEN}, 1 pass, 3 attack 6D, 2 take").awaited == (1, 3)


def test_a_card_thrown_after_a_take_clears_no_pass():
    assert closed(position(THREE, f"{TAKEN}, 1 pass, 3 attack 6D, 3 pass"))


def test_a_bout_that_a_pass_opened_stays_open():
    assert allows(position(THREE, f"{BEATEN}, 1 pass, 1 attack 6H, 2 beat 6H 8H"), "3 attack 6D")


def test_the_bout_closes_when_every_attacker_has_passed():
    assert closed(position(THREE, f"{BEATEN}, 1 pass, 3 pass"))


def test_the_bout_waits_for_an_attacker_who_has_no_matching_card():
    assert legal(position("6S KD | 7S 8S", BEATEN)) == {"1 pass"}


def test_the_bout_does_not_wait_for_an_empty_hand():
    assert closed(position("6S | 7S 8S | KH", f"{BEATEN}, 3 pass"))


def test_the_bout_does_not_wait_for_a_seat_that_is_no_neighbour():
    assert closed(
        position(f"{THREE} | AS", f"{BEATEN}, 1 pass, 3 pass", rules="throw-in=neighbours")
    )


def test_the_bout_closes_when_the_last_attacker_awaited_throws_a_last_card():
    assert closed(position("6S KD | 7S 8S 9S | 6D", f"{TAKEN}, 1 pass, 3 attack 6D"))


@pytest.mark.parametrize("moves", [BEATEN, TAKEN])
def test_a_settled_table_at_the_limit_closes_without_passes(moves):
    assert closed(position("6S 6H | 7S | 6D", moves))


def test_an_unsettled_table_at_the_limit_stays():
    assert not closed(position("6S 6H | 7S", "1 attack 6S"))


def test_a_beaten_table_goes_to_the_discard_pile():
    assert position("6S KD | 7S 8S", f"{BEATEN}, 1 pass", discarded=0).view().discarded == 2


def test_a_take_picks_up_the_covers_too():
    game = position("6S 6H KD | 7S 8S", f"{BEATEN}, 1 attack 6H, 2 take")
    assert hand(game, 2) == {"6S", "6H", "7S", "8S"}


def test_a_card_thrown_after_a_take_leaves_the_hand_of_the_thrower():
    game = position("6S 6H KD | 7S 8S", f"{TAKEN}, 1 attack 6H")
    assert (hand(game, 1), hand(game, 2)) == ({"KD"}, {"6S", "6H", "7S", "8S"})


def test_the_main_attacker_fills_up_first_from_the_top_of_the_talon():
    game = position("6S KD | 7S", BEATEN, talon="6H 7H 8H 9H 10H JH 6C")
    assert hand(game, 1) == {"KD", "6H", "7H", "8H", "9H", "10H"}


def test_the_others_draw_clockwise_and_the_defender_last():
    hands = "6S 6H 7H 8H 9H 10H | 7S | 6D 7D 8D 9D 10D | JS QS KS AS JH"
    game = position(hands, BEATEN, talon="9C 8C 7C 6C")
    assert [game.hand(seat) & set(cards("9C 8C 7C 6C")) for seat in (1, 3, 4, 2)] == [
        {card} for card in cards("9C 8C 7C 6C")
    ]


def test_after_a_transfer_the_new_main_attacker_draws_first():
    moves = "1 attack 9S, 2 transfer 9H, 3 take"
    game = position("9S KD | 9H | 6S 7S", moves, rules="transfer=on", talon="6C")
    assert hand(game, 2) == {"6C"}


def test_a_seat_that_is_no_neighbour_draws_too():
    hands = "6S 6H 7H 8H 9H 10H JH | 7S | 6D 7D 8D 9D 10D JD | KS"
    assert hand(position(hands, BEATEN, rules="throw-in=neighbours", talon="6C"), 4) == {"KS", "6C"}


def test_a_hand_of_six_or_more_draws_nothing():
    assert (
        position("6S | 6H 7H 8H 9H 10H JH", TAKEN, talon="7D 8D 9D 10D JD QD 6C").view().talon == 1
    )


def test_a_defender_who_took_may_still_draw():
    assert "6C" in hand(position("6S 6H 7H 8H 9H 10H JH | 7S", TAKEN, talon="6C"), 2)


def test_an_empty_hand_is_not_out_while_the_bout_runs():
    assert position("6S | 7S 8S | KH", BEATEN).view().places == ()


def test_an_empty_hand_that_refills_is_not_out():
    assert position("6S | 7S 8S", BEATEN, talon="6C").view().playing == (1, 2)


def test_an_empty_hand_that_the_talon_does_not_reach_is_out():
    assert position("6S | 7S | KH", BEATEN, talon="6C").view().places == ((2,),)


def test_seats_go_out_in_the_order_in_which_their_hands_emptied():
    game = position("6S 6H | 7S 8S 9S | 6D | KH", f"{TAKEN}, 3 attack 6D, 1 attack 6H")
    assert game.view().places == ((3,), (1,))


def test_a_defender_who_beat_everything_leads_next():
    assert roles(position(THREE, f"{BEATEN}, 1 pass, 3 pass")) == (2, 3)


def test_after_a_take_the_seat_left_of_the_defender_leads():
    assert roles(position(THREE, f"{TAKEN}, 1 pass, 3 pass")) == (3, 1)


def test_the_seat_left_of_a_defender_who_went_out_leads():
    assert roles(position("6S KD | 7S | KH", BEATEN)) == (3, 1)


def test_the_lead_skips_a_seat_that_has_just_gone_out():
    assert roles(position("6S KD | 7S 8S | 6D | KH", f"{TAKEN}, 3 attack 6D")) == (4, 1)
