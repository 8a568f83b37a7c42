"""The baselines, and the levels that play without searching."""

from random import Random

import pytest

from engine.ai import Level, greedy_move, normal_move, random_move
from tests.engine.ai.games import computer, turn
from tests.engine.positions import legal, position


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


def test_easy_mostly_leads_its_lowest_card_but_not_always():
    view = turn(position("6S 9H AC | 7S"))
    leads = [str(computer(Level.EASY, seed)(view)) for seed in range(50)]
    assert 25 < leads.count("1 attack 6S") < 50


def test_normal_leads_from_a_pair():
    assert normal("6S 9H 9D | 7S 8S") == "1 attack 9D"


def test_normal_counts_no_trump_towards_a_pair():
    assert normal("6S 9H 9C | 7S 8S") == "1 attack 6S"


@pytest.mark.parametrize(("card", "move"), [("7H", "2 transfer 7H"), ("7C", "2 beat 7S 10S")])
def test_normal_transfers_unless_it_costs_a_trump(card, move):
    assert normal(f"7S 8S 9S | {card} 10S", "1 attack 7S", rules="transfer=on") == move


def test_normal_shows_no_cover_when_it_cannot_beat_everything():
    assert normal("7S 7H | 8S 6H", "1 attack 7S 7H") == "2 take"


def test_normal_keeps_its_only_cover_for_the_card_that_needs_it():
    moves = "1 attack 7S, 2 beat 7S 9S, 1 attack 7H 9H"
    assert normal("7S 7H 9H | 9S 8H 10H", moves) == "2 beat 9H 10H"
