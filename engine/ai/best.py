"""The best move that we can find: the network's choice, and in an endgame the solver's."""

from collections.abc import Iterable

from engine.ai.budget import TimeLeft, share, steps
from engine.ai.choices import blocking_leads, sensible_moves
from engine.ai.endgame import WIN, Solver, is_endgame
from engine.ai.network import chances
from engine.ai.position import position_after
from engine.moves import Move
from engine.view import View

_PROOF_SHARE = 0.8  # of the time; the rest is for finding a trap


def best_move(view: View, time_left: TimeLeft) -> Move:
    """Never a cheat. Only an endgame spends any of `time_left`."""
    moves = sensible_moves(view)
    if len(moves) == 1:
        return moves[0]
    moves = list(chances(view, moves))
    if is_endgame(view) and time_left() > 0:
        return _finishing_move(view, moves + blocking_leads(view), time_left)
    return moves[0]


def quick_move(view: View) -> Move:
    """The network's choice alone, which is cheap enough for an event loop."""
    return best_move(view, steps(0))


def _finishing_move(view: View, moves: Iterable[Move], time_left: TimeLeft) -> Move:
    """A sure win; failing that, the first move that risks nothing and beats careless play."""
    choices = {move: position_after(move, view) for move in moves}
    safe = Solver(view).best(choices, share(time_left, _PROOF_SHARE))
    if len(safe) > 1:
        careless = Solver(view, naive=True)
        for move in safe:
            if careless.reaches(WIN, choices[move], share(time_left, 0.5)) is not False:
                return move
    return safe[0]
