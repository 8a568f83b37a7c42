"""The compiled simulator plays the engine's game, and shows the network the same numbers."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Attack, Beat, Deal, Game, Rules, Transfer
from engine.ai.features import FEATURES, encode
from engine.ai.masks import NUMBERS
from engine.ai.memory import recall
from engine.ai.position import position_after
from engine.rules import OPTIONS

pytestmark = pytest.mark.slow
pytest.importorskip("numba", reason="needs `uv sync --group train`")

from scripts.training import self_play, simulator  # noqa: E402


@st.composite
def tables(draw):
    honest = {name: values for name, values in OPTIONS.items() if name != "cheating"}
    chosen = [f"{name}={draw(st.sampled_from(list(values)))}" for name, values in honest.items()]
    rules = Rules.parse(" ".join(chosen))
    return rules, draw(st.sampled_from(rules.player_counts))


def moves_in_order(view):
    numbers = NUMBERS[view.trumps]
    dearest = min(view.unbeaten, key=numbers.get, default=None)
    lays, transfers, others = {}, {}, []
    for move in view.legal_moves:
        match move:
            case Attack(cards=(card,)):
                lays[numbers[card]] = move
            case Beat(target=target, card=card):
                lays |= {numbers[card]: move} if target == dearest else {}
            case Transfer(card=card):
                transfers[numbers[card]] = move
            case _:
                others.append(move)
    return [found[n] for found in (lays, transfers) for n in sorted(found, reverse=True)] + others


def play_both(deal, choose):
    game, games = Game(deal), simulator.dealt([deal])
    while not game.result:
        attacker = game.view().attacker
        seat = min(game.awaited, key=lambda seat: (seat - attacker) % deal.players)
        view = game.view(seat)
        moves, memory = moves_in_order(view), recall(view)
        assert (games[0]["mover"], simulator.count_moves(games[0])) == (seat, len(moves))
        positions = [position_after(move, view) for move in moves]
        assert [simulator.position_after(games[0], n) for n in range(len(moves))] == positions

        rows = np.full((len(moves), FEATURES), np.nan)
        assert {encode(memory, *pair) for pair in zip(positions, rows, strict=True)} == {FEATURES}
        compiled = self_play.rows(games, np.array([0]), np.array([len(moves)]), False)
        np.testing.assert_allclose(compiled, rows, atol=1e-5)

        chosen = choose(moves)
        simulator.play(games[0], chosen)
        game = game.play(moves[chosen])
    assert games[0]["mover"] == 0
    return game, games[0]["scores"]


@settings(max_examples=100, deadline=None)
@given(tables(), st.integers(0, 2**32), st.sampled_from([0, 0.8]))
def test_any_game_goes_as_in_the_engine(table, seed, thrift):
    rng = Random(seed)
    deal = Deal.shuffled(*table, rng)
    game, scores = play_both(
        deal, lambda ms: 0 if rng.random() < thrift else rng.randrange(len(ms))
    )
    losers = game.result.losers
    if losers:
        assert list(scores[deal.seats]) == [seat not in losers for seat in deal.seats]
    else:
        assert min(scores[deal.seats]) == 0.5
