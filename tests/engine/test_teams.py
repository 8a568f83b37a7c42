"""Odd seats against even seats."""

from random import Random

import pytest

from engine import Deal, Ending, Refusal, Result, Rules
from tests.engine.positions import after, allows, position, refusal, roles

SIX = "6S 9H | 7S 9D | 6H 10H | 6D JH | 7H QH | 7D KH"
BEATEN = "1 attack 6S, 2 beat 6S 7S, 1 pass"


def teams(hands, moves="", rules=""):
    return position(hands, moves, rules=f"teams=on {rules}")


@pytest.mark.parametrize(("deck", "players"), [(36, 2), (36, 3), (36, 5), (24, 6)])
def test_teams_need_four_or_six_players(deck, players):
    with pytest.raises(ValueError, match=f"teams with {deck} cards need 4"):
        Deal.shuffled(Rules(deck=deck, teams=True), players, Random(0))


@pytest.mark.parametrize(("throw_in", "attackers"), [("all", (1, 3, 5)), ("neighbours", (1, 3))])
def test_only_the_main_attackers_team_throws_in(throw_in, attackers):
    game = teams(SIX, BEATEN, f"throw-in={throw_in}")
    assert game.view().attackers == attackers
    assert allows(game, "3 attack 6H")
    assert refusal(game, "4 attack 6D") == Refusal.NOT_ATTACKER


def test_the_nearest_partner_plays_the_position_of_one_who_is_out():
    game = teams("6S 9H | | 6H 10H | 7S JH 8D | 8H QH | 7D KH")
    assert roles(game) == (1, 4)
    # The lead is now at position 2, so the defence is at position 3, and not left of seat 4.
    assert roles(after(game, "1 attack 6S, 4 beat 6S 7S, 1 pass, 3 pass, 5 pass")) == (4, 3)
    assert roles(after(game, "1 attack 6S, 4 take, 1 pass, 3 pass, 5 pass")) == (3, 4)


def test_a_transfer_moves_lead_and_defence_one_position_on():
    game = teams("6S 9H | | 8H 10H | 6D JH", "1 attack 6S", "transfer=on")
    assert game.view().next_defender == 3
    assert roles(after(game, "4 transfer 6D")) == (4, 3)


def test_a_team_loses_together_as_soon_as_the_other_is_out():
    game = teams("6S | 7S | | 8H", "1 attack 6S, 2 beat 6S 7S")
    assert game.result == Result(((1, 3),), None, Ending.PLAYED_OUT, (2, 4))


@pytest.mark.parametrize(
    ("draw", "places", "losers"), [("on", (1, 2, 3, 4), ()), ("off", (1, 3), (2, 4))]
)
def test_with_nobody_left_it_is_a_draw_or_the_last_to_lay_loses(draw, places, losers):
    game = teams("6S | 7S | |", "1 attack 6S, 2 beat 6S 7S", f"draw={draw}")
    assert game.result == Result((places,), None, Ending.PLAYED_OUT, losers)


@pytest.mark.parametrize("move", ["resign", "timeout"])
def test_a_seat_that_gives_up_is_the_fool_and_its_team_loses(move):
    result = teams(SIX, f"4 {move}").result
    assert (result.fool, result.losers, result.places) == (4, (2, 4, 6), ((1, 3, 5),))


def test_without_teams_the_fool_is_the_only_loser():
    assert position("6S | 7S", "2 resign").result == Result(((1,),), 2, Ending.RESIGNED)
    assert Result(((1,),), 2, Ending.RESIGNED).losers == (2,)
