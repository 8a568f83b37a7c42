"""What the solver works out on bit masks, worked out again by the referee."""

from itertools import combinations
from random import Random

from engine import Attack, Deal, Game
from engine.ai import Level, steps
from engine.ai.cheating import honest_moves
from engine.ai.endgame import DRAW, LOSS, WIN, Solver, is_endgame
from engine.ai.position import position_after
from tests.engine.ai.games import computer, positions, score, turn

ENOUGH = 100_000


def every_move(game):
    """The awaited seat's honest moves, and its leads of several cards."""
    view = turn(game)
    sets = (cards for n in (2, 3, 4) for cards in combinations(view.hand, n) if not view.table)
    leads = (Attack(view.seat, cards) for cards in sets)
    return honest_moves(view) + [m for m in leads if not game.refusal(m) and view.is_fair(m)]


def true_outcome(game, seat):
    """The outcome under the best play, by trying every move in the engine."""
    if game.result:
        return {0: LOSS, 0.5: DRAW, 1: WIN}[score(game, seat)]
    is_own, outcomes = turn(game).seat == seat, []
    for move in every_move(game):
        outcomes.append(true_outcome(game.play(move), seat))
        if outcomes[-1] == (WIN if is_own else LOSS):
            break
    return max(outcomes) if is_own else min(outcomes)


def small_endgames(rules, players, seed, most_cards=6):
    """The positions of a game that offer a choice and are small enough for `true_outcome`."""
    start = Game(Deal.shuffled(rules, players, Random(seed)))
    return [
        game
        for game in positions(start, computer(Level.EASY, seed))[:-1]
        if is_endgame(view := turn(game))
        and rules.deck - view.discarded <= most_cards
        and len(honest_moves(view)) > 1
    ]


def solved(game, move, work=ENOUGH):
    view = turn(game)
    return Solver(view).outcome(position_after(move, view), steps(work))
