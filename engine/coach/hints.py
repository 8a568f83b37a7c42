"""A hint: the move that `hard` would make, and one true reason for it."""

from engine.ai.best import best_move
from engine.ai.budget import TimeLeft, share
from engine.ai.cheating import honest_moves
from engine.coach.advice import Advice, Why
from engine.coach.certainty import is_certain, solved
from engine.coach.reasons import why
from engine.moves import Pass
from engine.view import View

_SEARCH_SHARE = 0.6  # of a hint's time; the rest is for proving a win


def has_to_choose(view: View) -> bool:
    """Whether the seat is to lead, to defend, or to add a card or pass. A hint needs that."""
    return view.must_move == view.seat or any(isinstance(m, Pass) for m in view.legal_moves)


def hint(view: View, time_left: TimeLeft) -> Advice:
    """The move is never a cheat, and is chosen only from what the seat can see."""
    move = best_move(view, share(time_left, _SEARCH_SHARE))
    has_choice = len(honest_moves(view)) > 1
    if has_choice and is_certain(view) and solved(view, [move], time_left).get(move) == 1:
        return Advice(move, Why.SURE_WIN)
    return Advice(move, why(move, view))
