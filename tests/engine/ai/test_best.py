"""How `hard` chooses, and how it spends its time."""

from statistics import fmean

import pytest

from engine import Rules
from engine.ai import greedy_move, quick_move, steps
from engine.ai.best import best_move
from engine.ai.endgame import WIN, is_endgame
from tests.engine.ai.endgames import ENOUGH, small_endgames, solved, true_outcome
from tests.engine.ai.games import dealt, positions, score, turn


@pytest.mark.parametrize("transfer", [False, True])
def test_hard_never_throws_away_an_endgame(transfer):
    rules = Rules(deck=24, transfer=transfer)
    for game in (g for seed in range(12) for g in small_endgames(rules, 2, seed)):
        view = turn(game)
        move = best_move(view, steps(ENOUGH))
        assert true_outcome(game.play(move), view.seat) == true_outcome(game, view.seat)


def test_hard_leads_a_pair_at_once_when_one_card_would_be_transferred():
    game = small_endgames(Rules(deck=24, transfer=True), 2, seed=104)[0]
    move = best_move(view := turn(game), steps(ENOUGH))
    assert (str(move), true_outcome(game.play(move), view.seat)) == (
        f"{view.seat} attack KH KS",
        WIN,
    )
    assert WIN not in {true_outcome(game.play(single), view.seat) for single in view.legal_moves}


def test_the_solver_gives_no_verdict_when_its_time_runs_out():
    game = next(game for game in positions(dealt()) if is_endgame(game.view()))
    assert solved(game, greedy_move(turn(game)), work=0) is None


def test_hard_stops_soon_after_its_time_has_run_out():
    for game in positions(dealt("deck=52"))[:-1]:
        view, time_left = turn(game), steps(20)
        best_move(view, time_left)
        assert time_left() > -10 - 6 * len(view.legal_moves)


def test_hard_spends_no_time_before_the_endgame():
    for view in map(turn, positions(dealt())[:-1]):
        if not is_endgame(view):
            assert best_move(view, pytest.fail) == quick_move(view)


@pytest.mark.parametrize(
    ("rules", "players", "least"),
    [
        ("", 2, 0.7),
        ("deck=24", 2, 0.6),
        ("deck=52", 2, 0.7),
        ("transfer=on show=on", 2, 0.7),
        ("", 3, 0.78),
    ],
)
def test_the_shipped_weights_fit_the_features(rules, players, least):
    games = (positions(dealt(rules, players, n), quick_move, greedy_move)[-1] for n in range(50))
    assert fmean(map(score, games)) > least
