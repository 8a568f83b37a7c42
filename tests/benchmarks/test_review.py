"""How much the coach's review finds in the games of each level, and how long it takes."""

import time
from random import Random

import pytest

from bot.core.tables.thinking import SECONDS_A_MOVE, SECONDS_A_REVIEW, cpu_budget
from engine.ai import Level, decide, normal_move
from engine.coach.review import review
from tests.engine.ai.games import dealt, positions

pytestmark = pytest.mark.benchmark

GAMES = 20


@pytest.mark.parametrize("level", [Level.HARD, Level.EASY])
def test_moments_a_game(level):
    rng, found, longest = Random(0), [], 0

    def player(view):
        return decide(level, view, rng, cpu_budget(SECONDS_A_MOVE))

    for seed in range(GAMES):
        game = positions(dealt(seed=seed), player, normal_move)[-1]
        began = time.process_time()
        found.append(review(game, 1, rng, cpu_budget(SECONDS_A_REVIEW)))
        longest = max(longest, time.process_time() - began)
    costs = sorted(round(100 * moment.cost) for moments in found for moment in moments)
    print(
        f"\n{level}: {len(costs) / GAMES:.2f} moments a game, none in {found.count([])} of "
        f"{GAMES} games; at most {longest:.1f} s of CPU. Costs in points: {costs}"
    )
    assert level is Level.HARD or costs
