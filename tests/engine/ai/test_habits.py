"""The baselines and `easy`."""

from collections import Counter
from random import Random

import pytest

from engine.ai import Level, greedy_move, random_move
from tests.engine.ai.games import computer, turn
from tests.engine.positions import legal, position


def greedy(*arguments, **options):
    return str(greedy_move(turn(position(*arguments, **options))))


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


def test_easy_never_slips_to_an_ace_or_a_trump():
    assert set(easy("KS AH 6C | 7S", talon="AC")) == {"1 attack KS"}
    assert set(easy("7S | 6C 7C 8H", "1 attack 7S", talon="AC")) == {"2 beat 7S 6C"}
