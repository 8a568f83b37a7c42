"""Computers at cheating tables."""

from random import Random

import pytest

from engine import Caught, Challenge
from engine.ai import Level, greedy_move, quick_move, random_move, spot
from engine.ai.cheating import honest_moves, laid_cards
from tests.engine.ai.games import computer, dealt, positions, turn
from tests.engine.playouts import playout
from tests.engine.positions import position

HANDS = "7S 9H 8D | 6S 8S 10C | QD 7D"


def table(moves, hands=HANDS):
    return position(hands, moves, rules="cheating=on")


def spotted(level, game, seat):
    """What the seat does in forty tries."""
    return [str(spot(level, game.view(seat), Random(seed))) for seed in range(40)]


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
@pytest.mark.parametrize(
    ("moves", "challenge"),
    [
        ("1 attack 7S 9H", "3 challenge 9H"),
        ("1 attack 7S, 2 beat 7S 6S", "3 challenge 6S"),
        ("1 attack 7S 8D, 2 beat 7S 8S", "3 challenge 8D"),  # the eight to match came too late
        ("1 attack 7S 9H, 2 beat 7S 6S", "3 challenge 9H"),
    ],
)
def test_normal_and_hard_always_catch_the_first_illegal_card(level, moves, challenge):
    assert set(spotted(level, table(moves), 3)) == {challenge}


def test_easy_catches_some_cheats_and_misses_others():
    assert set(spotted(Level.EASY, table("1 attack 7S 9H"), 3)) == {"3 challenge 9H", "None"}


def test_a_cheat_that_easy_has_let_slip_stays_missed():
    game = table("1 attack 7S 9H, 2 beat 7S 8S, 2 beat 9H 10C")
    assert set(spotted(Level.EASY, game, 3)) == {"None"}


@pytest.mark.parametrize("level", Level)
def test_nobody_challenges_a_legal_card_or_their_own(level):
    game = table("1 attack 7S, 2 beat 7S 8S, 1 attack 8D 9H")
    assert set(spotted(level, game, 1)) == {"None"}


def test_a_card_taken_back_is_judged_by_the_last_time_it_was_laid():
    game = table("1 attack 7S, 1 attack 8D, 1 undo, 2 beat 7S 8S, 1 attack 8D")
    assert set(spotted(Level.HARD, game, 3)) == {"None"}


def test_a_spectator_a_seat_that_is_out_and_a_finished_game_have_no_challenge():
    game = table("1 attack 7S 9H", "7S 9H 8D | 6S 8S |")
    over = table("1 attack 7S 9H, 3 resign")
    views = game.view(), game.view(3), over.view(2)
    assert [spot(Level.HARD, view, Random(0)) for view in views] == [None] * 3


def test_computers_judge_every_card_as_the_referee_does():
    for seed in range(3):
        deal = dealt("cheating=on transfer=on deck=24", players=3).deal
        for game in playout(deal.rules, deal.players, Random(seed))[:-1]:
            for seat, card, legal in laid_cards(game.view()):
                other = next(other for other in game.view().playing if other != seat)
                refused = game.refusal(Challenge(other, card))
                caught = not refused and game.play(Challenge(other, card)).history[-1]
                assert isinstance(caught, Caught) != legal


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
@pytest.mark.parametrize(
    ("moves", "honest", "cheat"),
    [
        ("1 attack 7H", "2 take", "2 beat 7H 9D"),
        ("1 attack 7H, 2 take", "1 pass", "1 attack 8S"),
    ],
)
def test_normal_and_hard_sometimes_cheat(level, moves, honest, cheat):
    view = turn(table(moves, "7H 8S | 9D 6S"))
    made = [str(computer(level, seed)(view)) for seed in range(100)]
    assert set(made) == {honest, cheat}
    assert made.count(honest) > 60


def test_a_marked_computer_cheats_no_more():
    view = turn(table("1 attack 7H, 2 challenge 7H", "7H 8S | 9D 6S"))
    assert {str(computer(Level.NORMAL, seed)(view)) for seed in range(40)} == {"2 take"}


@pytest.mark.parametrize(
    "player",
    [computer(Level.EASY), greedy_move, quick_move, lambda view: random_move(view, Random(0))],
)
def test_easy_the_baselines_and_the_rules_of_thumb_never_cheat(player):
    games = positions(dealt("cheating=on deck=24", players=3), player)
    assert all(laid.legal for game in games for laid in laid_cards(game.view()))


def test_the_honest_moves_are_those_of_a_table_without_cheating():
    moves = "1 attack 7S, 2 beat 7S 8S"
    assert honest_moves(turn(table(moves))) == list(turn(position(HANDS, moves)).legal_moves)


def test_nobody_challenges_a_partner():
    game = position("7S 9H | 8S 8H | QD | KD", "1 attack 7S 9H", rules="cheating=on teams=on")
    assert set(spotted(Level.HARD, game, 3)) == {"None"}
    assert set(spotted(Level.HARD, game, 4)) == {"4 challenge 9H"}
