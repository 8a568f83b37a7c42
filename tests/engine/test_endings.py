"""How a game ends."""

import pytest

from engine import (
    Ending,
    Refusal,
)
from tests.engine.positions import (
    after,
    outcome,
    position,
    refusal,
    roles,
)

BEATEN = "1 attack 6S, 2 beat 6S 7S"
RING = "6S 7S | 6H 7H | 6D 7D"


def taken(game, bouts):
    """The game after bouts in each of which one card is led and taken."""
    for _ in range(bouts):
        attacker, defender = roles(game)
        game = after(game, f"{attacker} attack {min(game.hand(attacker))}, {defender} take")
        while game.view().table:
            game = after(game, f"{game.awaited[0]} pass")
    return game


def test_the_last_player_left_is_the_fool():
    assert outcome(position("6S | 7S 8S", BEATEN)) == (((1,),), 2)


def test_the_defender_still_answers_the_last_card_of_the_attacker():
    assert position("6S | 7S", "1 attack 6S").result is None


def test_the_last_two_going_out_together_is_a_draw():
    assert outcome(position("6S | 7S", BEATEN)) == (((1,), (2,)), None)


def test_without_draws_the_hand_that_emptied_last_is_the_fool():
    assert outcome(position("6S | 7S | ", BEATEN, rules="draw=off")) == (((3,), (1,)), 2)


@pytest.mark.parametrize("move", ["resign", "timeout"])
def test_giving_up_makes_the_fool_and_the_others_share_the_next_place(move):
    assert outcome(position("6S | 7S | | 8S", f"4 {move}")) == (((3,), (1, 2)), 4)


@pytest.mark.parametrize(
    ("move", "ending"), [("resign", Ending.RESIGNED), ("timeout", Ending.TIMED_OUT)]
)
def test_the_result_tells_how_the_game_was_given_up(move, ending):
    assert position("6S | 7S", f"2 {move}").result.ending == ending


def test_a_seat_with_an_empty_hand_may_resign_in_mid_bout():
    assert outcome(position("6S | 7S", "1 attack 6S, 1 resign")) == (((2,),), 1)


@pytest.mark.parametrize("move", ["3 resign", "3 timeout", "4 resign", "0 resign"])
def test_a_seat_that_is_out_or_absent_cannot_give_up(move):
    assert refusal(position("6S | 7S | "), move) == Refusal.NOT_IN_GAME


@pytest.mark.parametrize("move", ["1 attack 6H", "1 resign", "2 take", "1 undo"])
def test_a_finished_game_accepts_nothing(move):
    assert refusal(position("6S 6H | 7S 8S", "1 attack 6S, 2 resign"), move) == Refusal.GAME_OVER


def test_twenty_nine_barren_bouts_do_not_end_the_game():
    assert taken(position(RING), 29).result is None


@pytest.mark.parametrize("rules", ["draw=on", "draw=off"])
def test_thirty_barren_bouts_are_a_draw_whatever_the_option_says(rules):
    assert outcome(taken(position(f"{RING} | ", rules=rules), 30)) == (((4,), (1, 2, 3)), None)


def test_a_take_after_which_somebody_draws_is_not_barren():
    game = taken(position(RING, talon="6C"), 30)
    assert (game.result, taken(game, 1).result.ending) == (None, Ending.DEADLOCK)


def test_a_bout_beaten_off_starts_the_count_again():
    game = taken(position("6S 8S AS | 6H 8H AC | 6D 8D KC"), 3)
    game = after(game, "1 attack AS, 2 beat AS AC, 1 pass, 3 pass")
    assert taken(game, 29).result is None


def test_a_fool_in_the_thirtieth_barren_bout_is_still_the_fool():
    spades = " ".join(f"{rank}S" for rank in "23456789TJQKA")
    game = position(f"{spades} {spades.replace('S', 'H')} 2D 3D 4D 5D | AC", rules="deck=52")
    assert outcome(taken(game, 30)) == (((1,),), 2)
