"""Evenings of fourteen games between the same two people."""

from collections import Counter

import pytest

from engine import Take
from engine.ai import Level
from engine.scoring.rating import given_up, thrown, weight_of
from tests.engine.ai.games import computer, dealt, positions


def always_taking(view):
    return Take(view.seat) if Take(view.seat) in view.legal_moves else computer(Level.EASY)(view)


def rated_wins(games):
    """The weights of each seat's wins, added up."""
    weights, wins, gifts = Counter(), Counter(), Counter()
    for game in games:
        if fool := game.result.fool:
            weight = weight_of(game, wins[fool], gifts[fool])
            weights[3 - fool] += weight
            wins[fool] += 1
            gifts[fool] += given_up(game) and weight > 0
    return weights


@pytest.mark.parametrize("rules", ["deck=24", "deck=36", "deck=52"])
def test_two_who_take_turns_to_lose_by_always_taking_run_out_of_points(rules):
    players = [always_taking, computer(Level.EASY)]
    games = [positions(dealt(rules, seed=n), *players[:: (-1) ** n])[-1] for n in range(14)]
    assert rated_wins(games) == {1: 3, 2: 3}


@pytest.mark.parametrize("rules", ["deck=24", "deck=36", "deck=36 transfer=on"])
def test_two_beginners_who_do_their_best_throw_no_game_and_all_their_wins_score(rules):
    games = [positions(dealt(rules, seed=n), computer(Level.EASY, n))[-1] for n in range(14)]
    assert not any(map(thrown, games))
    wins = Counter(3 - game.result.fool for game in games if game.result.fool)
    assert rated_wins(games) == {seat: min(n, 5) + max(0, n - 5) / 4 for seat, n in wins.items()}
