"""The baselines, and the levels that play without searching."""

from collections import Counter
from random import Random

import pytest

from engine import Rules
from engine.ai import Level, greedy_move, normal_move, random_move
from tests.engine.ai.games import computer, turn
from tests.engine.ai.readings import small_endgames, true_outcome
from tests.engine.positions import legal, position

TALON = "JS QS KS AS JD QD KD AD JC QC KC AC"


def greedy(*arguments, **options):
    return str(greedy_move(turn(position(*arguments, **options))))


def normal(*arguments, **options):
    return str(normal_move(turn(position(*arguments, **options))))


def test_random_makes_every_legal_move_sooner_or_later():
    game = position("6S 7H | 8S 6H 7C 9D", "1 attack 6S", rules="transfer=on")
    assert {str(random_move(turn(game), Random(seed))) for seed in range(50)} == legal(game, 2)


def test_greedy_leads_its_lowest_card_and_counts_trumps_above_all_others():
    assert greedy("6C KH AS | 7S") == "1 attack KH"


def test_greedy_lays_a_pair_one_card_at_a_time():
    assert greedy("6H 6S | 7S 8S") == "1 attack 6H"


def test_greedy_beats_with_its_lowest_card():
    assert greedy("7S | 6C AS 9S", "1 attack 7S") == "2 beat 7S 9S"


def test_greedy_spends_even_the_ace_of_trumps_rather_than_take():
    assert greedy("7S | AC 6S", "1 attack 7S", talon="8C") == "2 beat 7S AC"


def test_greedy_takes_rather_than_transfer():
    assert greedy("7S 8S 9S | 7H 6S", "1 attack 7S", rules="transfer=on") == "2 take"


@pytest.mark.parametrize(("talon", "move"), [("AC", "1 pass"), ("", "1 attack 7C")])
def test_greedy_throws_in_a_trump_only_once_the_talon_is_gone(talon, move):
    assert greedy("7S 7C | 8S 9H", "1 attack 7S, 2 beat 7S 8S", talon=talon) == move


def easy(*arguments, **options):
    view = turn(position(*arguments, **options))
    return Counter(str(computer(Level.EASY, seed)(view)) for seed in range(50))


def test_easy_leads_its_lowest_card_or_now_and_then_the_next():
    (usual, _), (rare, _) = easy("6S 8H 9D AC | 7S").most_common()
    assert (usual, rare) == ("1 attack 6S", "1 attack 8H")


def test_easy_sometimes_overlooks_a_throw_in_but_never_a_cover():
    assert set(easy("7S 7H | 8S 9H", "1 attack 7S, 2 beat 7S 8S")) == {"1 attack 7H", "1 pass"}
    assert set(easy("7S 7H | 8S 6C", "1 attack 7S")) == {"2 beat 7S 8S"}


@pytest.mark.parametrize(("taken", "cover"), [("9D", "10S"), ("10D", "9S")])
def test_normal_avoids_covering_with_a_rank_that_it_saw_the_attacker_take(taken, cover):
    hands = f"6S 6H 7H 8H 6D 7D | 9S 10S {taken} 6C 7C 8C 9C 10C"
    moves = f"1 attack 6H, 2 beat 6H 6C, 1 pass, 2 attack {taken}, 1 take, 2 pass"
    moves += ", 2 attack 7C, 1 beat 7C JC, 2 pass, 1 attack 6S"
    assert normal(hands, moves, talon=f"JC {TALON.replace(' JC', '')}") == f"2 beat 6S {cover}"


def test_normal_wins_a_small_endgame_that_the_lowest_card_would_lose():
    endgames = (g for seed in range(12) for g in small_endgames(Rules(deck=24), 2, seed))
    traps = 0
    for game in endgames:
        view = turn(game)
        best = true_outcome(game, view.seat)
        assert true_outcome(game.play(normal_move(view)), view.seat) == best
        traps += true_outcome(game.play(greedy_move(view)), view.seat) < best
    assert traps


@pytest.mark.parametrize(("card", "move"), [("7H", "2 transfer 7H"), ("7C", "2 beat 7S 10S")])
def test_normal_transfers_unless_it_costs_a_trump(card, move):
    hands = f"7S 8S 9S | {card} 10S"
    assert normal(hands, "1 attack 7S", rules="transfer=on", talon=TALON) == move


def test_normal_shows_no_cover_when_it_cannot_beat_everything():
    assert normal("7S 7H | 8S 6H", "1 attack 7S 7H", talon=TALON) == "2 take"


def test_normal_keeps_its_only_cover_for_the_card_that_needs_it():
    moves = "1 attack 7S, 2 beat 7S 9S, 1 attack 7H 9H"
    assert normal("7S 7H 9H | 9S 8H 10H", moves, talon=TALON) == "2 beat 9H 10H"
