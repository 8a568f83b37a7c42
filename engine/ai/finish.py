"""How `normal` and `hard` play an endgame. They differ only in the time that they give it."""

from collections.abc import Iterable

from engine.ai.budget import TimeLeft, share
from engine.ai.endgame import WIN, Solver
from engine.ai.masks import mask
from engine.ai.memory import Memory
from engine.ai.playout import Playouts
from engine.ai.position import position_after
from engine.moves import Move
from engine.view import View

_PROOF_SHARE = 0.75  # of the time; the rest is for finding a trap


def finishing_move(view: View, moves: Iterable[Move], memory: Memory, time_left: TimeLeft) -> Move:
    """A sure win; failing that, a move that risks nothing and wins against careless play.

    Where the time is too short to tell, the move whose bout leaves the better position.
    """
    other_hand, playouts = memory.other_hand, Playouts(view)
    hands = [other_hand * (seat in view.playing) for seat in range(len(view.hand_sizes) + 1)]
    talon = [mask([view.trump_card], view.trumps)] * view.talon
    choices = [(move, position_after(move, view)) for move in moves]
    ranked = dict(sorted(choices, key=lambda choice: -playouts.score(choice[1], hands, talon)))
    safe = Solver(view, other_hand).best(ranked, share(time_left, _PROOF_SHARE))
    if len(safe) > 1:
        careless = Solver(view, other_hand, naive=True)
        for move in safe:
            if careless.reaches(WIN, ranked[move], share(time_left, 0.5)):
                return move
    return safe[0]
