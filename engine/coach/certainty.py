"""What the coach may call certain: endgames that the solver has searched to the last card."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from engine.ai.budget import TimeLeft, share
from engine.ai.endgame import LOSS, WIN, Solver, is_endgame
from engine.ai.memory import Memory
from engine.ai.position import position_after
from engine.cards import full_deck
from engine.moves import Move
from engine.view import View


def solved(view: View, moves: Sequence[Move], time_left: TimeLeft) -> dict[Move, float]:
    """The result of each move that is solved in time: 1 for a win, a half for a draw, or 0.

    Nothing is solved before the endgame, or at a table where a cheat could change it.
    """
    if not is_endgame(view) or view.rules.cheating:
        return {}
    hands, _ = Memory(view).guess(Random(0))  # in an endgame there is only one guess
    solver = Solver(view, next(hands[seat] for seat in view.playing if seat != view.seat))
    results = {}
    for tried, move in enumerate(moves):
        # Later moves reuse what earlier ones have found, so the earlier get more time.
        own_time = share(time_left, min(1, 2 / (len(moves) - tried + 1)))
        if (outcome := solver.outcome(position_after(move, view), own_time)) is not None:
            results[move] = (outcome - LOSS) / (WIN - LOSS)
    return results


def is_certain(view: View) -> bool:
    """Whether what is `solved` holds against any play.

    The solver lays one card at a time. But two of a rank that are laid together can keep whoever
    holds a third from transferring.
    """
    in_play = set(full_deck(view.rules.deck)) - set(view.discard_pile)
    return not view.rules.transfer or max(Counter(card.rank for card in in_play).values()) < 3
