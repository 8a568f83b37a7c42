"""All that the coach says in whole games under all rules, checked against the hidden cards."""

from collections import Counter
from random import Random

import pytest

from engine import Deal, Game
from engine.ai import Level, steps
from engine.ai.choices import blocking_leads, sensible_moves
from engine.ai.endgame import is_endgame
from engine.coach.advice import Topic, Why
from engine.coach.certainty import is_certain, solved
from engine.coach.hints import has_to_choose, hint
from engine.coach.reasons import why_rather
from tests.engine.ai.games import computer, dealt, positions, turn
from tests.engine.coach.truths import TRUTHS, Claim, is_sure_of
from tests.engine.playouts import RUNS, tables_of

WORK, AMPLE = 30, 100_000
FEW_CARDS = 8  # with more, trying every move takes too long


def games(run):
    """The positions of games at each of the run's tables."""
    tables = tables_of(run) * (3 if run == "short" else 1)
    for seed, (rules, players) in enumerate(tables):
        game = Game(Deal.shuffled(rules, players, Random(seed)))
        yield from positions(game, computer(Level.EASY, seed))[:-1]


def is_small(game):
    view = game.view()
    return sum(view.hand_sizes.values()) + len(view.table_cards) <= FEW_CARDS


def test_every_reason_has_its_truth():
    assert set(TRUTHS) == {*Why, *Topic}


@pytest.mark.parametrize("run", RUNS)
def test_every_reason_that_a_hint_gives_is_true(run):
    given = Counter()
    for game in games(run):
        for view in filter(has_to_choose, map(game.view, game.view().playing)):
            move, why = hint(view, steps(WORK))
            if why is not Why.SURE_WIN or is_small(game):
                assert TRUTHS[why](Claim(game, move)), (why, move, view)
                given[why] += 1
    assert len(given) > len(Why) * 2 / 3
    assert given[Why.EXPERIENCE] < given.total() / 20


@pytest.mark.parametrize("run", RUNS)
def test_the_reason_to_prefer_any_move_to_any_other_is_true(run):
    given, rng = Counter(), Random(run)
    for game in games(run):
        view = turn(game)
        moves = sensible_moves(view)
        for move in (moves + blocking_leads(view)) * (len(moves) > 1):
            played = rng.choice([other for other in moves if other != move])
            why = why_rather(move, played, view)
            assert TRUTHS[why](Claim(game, move, played)), (why, move, played, view)
            given[why] += 1
    forced = {Why.LAST_CARD, Why.NOTHING_FITS, Why.NO_ROOM}
    assert set(given) == set(Why) - forced - {Why.SURE_WIN}


@pytest.mark.parametrize("rules", ["", "draw=off", "transfer=on", "transfer=on show=on"])
def test_what_is_called_certain_holds_against_any_play(rules):
    results = Counter()
    played = (g for seed in range(25) for g in positions(dealt(f"deck=24 {rules}", seed=seed))[:-1])
    for game in filter(is_small, played):
        if is_endgame(view := turn(game)) and is_certain(view):
            for move, result in solved(view, view.legal_moves, steps(AMPLE)).items():
                assert _is_exactly(result, move, game), (result, move, view)
                results[result] += 1
    assert results[0] > 10 < results[1]


def _is_exactly(result, move, game):
    goals = {move.seat: result, 3 - move.seat: 1 - result}
    return all(is_sure_of(goal, seat, game.play(move)) for seat, goal in goals.items() if goal)
