"""The solver has the rules written a second time. These tests make it agree with the referee."""

import pytest

from engine import Record, Rules
from engine.ai.endgame import LOSS, WIN
from tests.engine.ai.endgames import every_move, small_endgames, solved, true_outcome
from tests.engine.playouts import RUNS, tables_of

# Shows are rare at a table drawn by lot, so these are played in every run.
SHOWS = [
    (Rules.parse(f"deck=24 transfer=on show=on {more}"), players)
    for more, players in (("", 2), ("draw=off", 3), ("teams=on", 4))
] * 4


@pytest.mark.parametrize("run", RUNS)
def test_the_solver_agrees_with_trying_every_move_under_the_referee(run):
    seen = set()
    for seed, (rules, players) in enumerate(tables_of(run) + SHOWS):
        for game in small_endgames(rules, players, seed):
            for move in every_move(game):
                after = game.play(move)
                seen.add(outcome := solved(game, move))
                assert outcome == true_outcome(after, move.seat), str(Record(after))
    assert seen >= {WIN, LOSS}
