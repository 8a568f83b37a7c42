"""What the coach may call certain: endgames that the solver has searched to the last card."""

from collections import Counter
from collections.abc import Sequence

from engine.ai.budget import TimeLeft, share
from engine.ai.endgame import LOSS, WIN, Solver, is_endgame
from engine.ai.position import position_after
from engine.cards import full_deck
from engine.moves import Move
from engine.view import View


def is_solvable(view: View) -> bool:
    """Nothing is before the endgame, or at a table where a cheat could change the result."""
    return is_endgame(view) and not view.rules.cheating


def solved(view: View, moves: Sequence[Move], time_left: TimeLeft) -> dict[Move, float]:
    """The results found in time, up to the first win: 1 for a win, a half for a draw, or 0."""
    if not is_solvable(view):
        return {}
    solver, results = Solver(view), {}
    for tried, move in enumerate(moves):
        # Later moves reuse what earlier ones have found, so the earlier get more time.
        own_time = share(time_left, min(1, 2 / (len(moves) - tried + 1)))
        if (outcome := solver.outcome(position_after(move, view), own_time)) is not None:
            results[move] = (outcome - LOSS) / (WIN - LOSS)
        if outcome == WIN:
            break
    return results


def is_certain(view: View) -> bool:
    """Whether what is `solved` holds against any play.

    The solver lets the players take turns. But whoever has just transferred may be quick enough to
    add another card of the rank, and leave no room for a transfer back.
    """
    in_play = set(full_deck(view.rules.deck)) - set(view.discard_pile)
    most = max(Counter(card.rank for card in in_play).values())
    return not view.rules.transfer or most + view.rules.show < 4
