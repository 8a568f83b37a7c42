"""How `hard` spends its time, and what it makes of it."""

from random import Random

import pytest

from engine import Rules
from engine.ai import greedy_move, normal_move, steps
from engine.ai.endgame import is_endgame
from engine.ai.search import hard_move, outcomes
from tests.engine.ai.games import dealt, positions, turn
from tests.engine.ai.readings import ENOUGH, small_endgames, solved, true_outcome
from tests.engine.positions import position


def test_hard_never_throws_away_an_endgame():
    for game in (g for seed in range(12) for g in small_endgames(Rules(deck=24), 2, seed)):
        view = turn(game)
        move = hard_move(view, Random(0), steps(ENOUGH))
        assert true_outcome(game.play(move), view.seat) == true_outcome(game, view.seat)


def first_endgame(seed):
    return next(game for game in positions(dealt(seed=seed)) if is_endgame(game.view()))


def test_the_solver_gives_no_verdict_when_its_time_runs_out():
    game = first_endgame(seed=0)
    assert solved(game, greedy_move(turn(game)), work=0) is None


def test_with_no_time_hard_plays_like_normal():
    for game in positions(dealt("transfer=on"))[:-1]:
        assert hard_move(turn(game), Random(0), lambda: 0) == normal_move(turn(game))


def test_hard_stops_soon_after_its_time_has_run_out():
    for game in positions(dealt("deck=52"))[:-1]:
        view, time_left = turn(game), steps(20)
        hard_move(view, Random(0), time_left)
        assert time_left() > -10 - 4 * len(view.legal_moves)


def test_hard_stops_early_once_one_move_is_clearly_best():
    view = turn(
        position("6S 7H 8H 9H 10H JH | 7S 6D 7D 8C 9C 10C", "1 attack 6S", talon="QC KC AC")
    )
    time_left = steps(ENOUGH)
    assert str(hard_move(view, Random(0), time_left)) == "2 beat 6S 7S"
    assert time_left() > ENOUGH - 2000


def test_hard_spends_no_time_on_a_forced_move():
    view = next(v for v in map(turn, positions(dealt())) if len(v.legal_moves) == 1)
    assert hard_move(view, Random(0), pytest.fail) == view.legal_moves[0]


@pytest.mark.parametrize(("rules", "players"), [("", 2), ("teams=on", 4)])
def test_outcomes_are_plain_results_on_the_same_guesses_for_every_move(rules, players):
    view = turn(dealt(rules, players))
    results = outcomes(view, view.legal_moves, Random(0), 30)
    assert {0, 1} <= {result for row in results.values() for result in row} <= {0, 0.5, 1}
    for move in view.legal_moves:
        assert outcomes(view, [move], Random(0), 30) == {move: results[move]}
