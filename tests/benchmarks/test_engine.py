"""The speed of the engine: `uv run pytest -m benchmark -s tests/benchmarks/test_engine.py`."""

from random import Random
from statistics import median
from time import perf_counter

import pytest

from engine import Game, Record, Rules
from tests.engine.playouts import playout

pytestmark = pytest.mark.benchmark

GAMES = 100
ROUNDS = 5


@pytest.fixture(scope="module", params=[36, 52])
def games(request):
    rng = Random(request.param)
    return [playout(Rules(deck=request.param), 6, rng)[-1] for _ in range(GAMES)]


def timed(function, *arguments):
    start = perf_counter()
    value = function(*arguments)
    return perf_counter() - start, value


def move_by_move(game):
    played = Game(game.deal)
    for move in game.moves:
        played = played.play(move)
    return played


def test_moves_a_second(games):
    seconds, played = zip(*(timed(move_by_move, game) for game in games), strict=True)
    moves = sum(len(game.moves) for game in games)
    print(f"\n{games[0].deal.rules.deck} cards: {moves / sum(seconds):,.0f} moves a second")
    assert [game.result for game in played] == [game.result for game in games]


def test_replay_of_a_six_player_game_from_its_record(games):
    texts = [str(Record(game)) for game in games]
    rounds = []
    for _ in range(ROUNDS):
        seconds, records = zip(*(timed(Record.parse, text) for text in texts), strict=True)
        assert [record.game.result for record in records] == [game.result for game in games]
        rounds.append(seconds)
    # Each game's median over the rounds, so that one stall does not pass for the longest game.
    times = [median(seconds) * 1000 for seconds in zip(*rounds, strict=True)]
    lengths = [len(game.moves) for game in games]
    print(
        f"\n{games[0].deal.rules.deck} cards, {GAMES} random games:"
        f" median {median(times):.1f} ms ({median(lengths):.0f} moves),"
        f" longest {max(times):.1f} ms ({lengths[times.index(max(times))]} moves);"
        f" median of the first round {median(rounds[0]) * 1000:.1f} ms"
    )
