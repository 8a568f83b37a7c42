"""How `hard` chooses: by playing out guesses at the hidden cards, and in the end by solving."""

from collections.abc import Iterable
from operator import mul, sub
from random import Random
from typing import NamedTuple

from engine.ai.budget import TimeLeft
from engine.ai.endgame import is_endgame
from engine.ai.finish import finishing_move
from engine.ai.habits import by_appeal, normal_move, thrifty_moves
from engine.ai.memory import Memory
from engine.ai.playout import Playouts
from engine.ai.position import Position, position_after
from engine.moves import Move
from engine.view import View

_HABIT_BONUS = 0.01  # playouts are rough, so a move must be clearly better than the usual one
_FIRST_CHECK = 40  # guesses
_STANDARD_ERRORS = 2.7


class _Runner(NamedTuple):
    """A move, and its score on each guess so far."""

    move: Move
    position: Position
    bonus: float
    scores: list[float]


def hard_move(view: View, rng: Random, time_left: TimeLeft) -> Move:
    """The best move found in time; with no time at all, that of `normal`."""
    moves = thrifty_moves(view)
    if len(moves) == 1 or time_left() <= 0:
        return normal_move(view)
    memory = Memory(view)
    moves = by_appeal(moves, view, memory)
    if is_endgame(view):
        return finishing_move(view, moves, memory, time_left)
    return _race(view, moves, memory, rng, time_left)


def outcomes(
    view: View, moves: Iterable[Move], rng: Random, guesses: int
) -> dict[Move, list[float]]:
    """How each honest move fares on the same guesses at the hidden cards.

    A result is 1 if the seat's side gets out, a half in a draw, and 0 if it loses. A playout that
    stops early is won or lost by lot, at its chances, and one lot serves all moves of a guess.
    """
    memory, playouts = Memory(view), Playouts(view)
    choices = {move: position_after(move, view) for move in moves}
    results: dict[Move, list[float]] = {move: [] for move in choices}
    for _ in range(guesses):
        (hands, talon), lot = memory.guess(rng), rng.random()
        for move, position in choices.items():
            score = playouts.score(position, hands, talon)
            results[move].append(score if score == 0.5 else float(lot < score))
    return results


def _race(view: View, moves: list[Move], memory: Memory, rng: Random, time_left: TimeLeft) -> Move:
    """Try all moves on the same guesses, and drop each once it is clearly behind the best."""
    playouts = Playouts(view)
    runners = [
        _Runner(move, position_after(move, view), _HABIT_BONUS * (move == moves[0]), [])
        for move in moves
    ]
    guesses, next_check = 0, _FIRST_CHECK
    while len(runners) > 1 and time_left() > 0:
        hands, talon = memory.guess(rng)
        for _, position, bonus, scores in runners:
            scores.append(playouts.score(position, hands, talon) + bonus)
        guesses += 1
        if guesses == next_check:
            best = _leading(runners)
            runners = [runner for runner in runners if not _clearly_behind(runner, best)]
            next_check += next_check // 2
    return _leading(runners).move


def _leading(runners: list[_Runner]) -> _Runner:
    return max(runners, key=lambda runner: sum(runner.scores))


def _clearly_behind(runner: _Runner, best: _Runner) -> bool:
    gaps = list(map(sub, best.scores, runner.scores))
    total = sum(gaps)
    spread = sum(map(mul, gaps, gaps)) - total**2 / len(gaps)
    return total**2 > _STANDARD_ERRORS**2 * spread
