"""The rules are written three times: referee, playouts and solver. These tests make them agree."""

from random import Random

import pytest

from engine import Deal, Game, Pass, Record, Rules
from engine.ai import Level
from engine.ai.cheating import honest_moves
from engine.ai.endgame import LOSS, WIN
from engine.ai.playout import Playouts
from engine.ai.position import position_after
from tests.engine.ai.games import computer, positions, turn
from tests.engine.ai.readings import masks, played_out, small_endgames, solved, true_outcome
from tests.engine.playouts import RUNS, tables_of

# Shows are rare at a table drawn by lot, so these are played in every run.
SHOWS = [
    (Rules.parse(f"deck=24 transfer=on show=on {more}"), players)
    for more, players in (("", 2), ("draw=off", 3), ("teams=on", 4))
] * 4


@pytest.mark.parametrize("run", RUNS)
def test_a_playout_ends_as_the_same_game_does_under_the_referee(run):
    rng = Random(run)
    for rules, players in tables_of(run) + SHOWS:
        games = positions(Game(Deal.shuffled(rules, players, rng)), computer(Level.EASY))[:-1]
        # A view does not say who has passed, so a playout cannot start after a pass.
        games = [game for game in games if not (game.moves and isinstance(game.moves[-1], Pass))]
        for game in (*rng.sample(games, 3), *games[-2:]):
            move = rng.choice(honest_moves(turn(game)))
            if not isinstance(move, Pass):
                view = turn(game)
                score = Playouts(view).score(position_after(move, view), *masks(game))
                assert score == played_out(game, move), str(Record(game.play(move)))


@pytest.mark.parametrize("run", RUNS)
def test_the_solver_agrees_with_trying_every_move_under_the_referee(run):
    seen = set()
    for seed, (rules, players) in enumerate(tables_of(run) + SHOWS):
        for game in small_endgames(rules, players, seed):
            for move in honest_moves(turn(game)):
                after = game.play(move)
                seen.add(outcome := solved(game, move))
                assert outcome == true_outcome(after, move.seat), str(Record(after))
    assert seen >= {WIN, LOSS}
