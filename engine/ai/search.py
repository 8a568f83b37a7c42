"""How `hard` chooses: by playing out guesses at the hidden cards, and in the end by solving."""

from collections.abc import Iterable
from random import Random

from engine.ai.budget import TimeLeft, share
from engine.ai.endgame import LOSS, WIN, Solver, is_endgame
from engine.ai.habits import normal_move, sensible_moves
from engine.ai.memory import Memory
from engine.ai.playout import Playouts
from engine.ai.position import Position, position_after
from engine.moves import Move
from engine.view import View

_HABIT_BONUS = 0.03  # playouts are noisy, so a move must be clearly better than the usual one
_PROOF_SHARE = 0.65  # of an endgame's time; the rest is for finding a trap

Choices = dict[Move, Position]


def hard_move(view: View, rng: Random, time_left: TimeLeft) -> Move:
    """The best move found in time; with no time at all, that of `normal`."""
    habit = normal_move(view)
    choices = {move: position_after(move, view) for move in (habit, *sensible_moves(view))}
    if len(choices) == 1 or time_left() <= 0:
        return habit
    if is_endgame(view):
        return _solved(view, choices, rng, time_left)
    return _sampled(view, choices, habit, rng, time_left)


def outcomes(
    view: View, moves: Iterable[Move], rng: Random, guesses: int
) -> dict[Move, list[float]]:
    """How each honest move fares on the same guesses at the hidden cards.

    A result is 1 if the seat's side gets out, a half in a draw, and 0 if it loses.
    """
    memory, playouts = Memory(view), Playouts(view)
    choices = {move: position_after(move, view) for move in moves}
    results: dict[Move, list[float]] = {move: [] for move in choices}
    for _ in range(guesses):
        hands, talon = memory.guess(rng)
        for move, position in choices.items():
            results[move].append(min(max(playouts.score(position, hands, talon), 0.0), 1.0))
    return results


def _sampled(view: View, choices: Choices, habit: Move, rng: Random, time_left: TimeLeft) -> Move:
    """Try all moves on the same guesses, and drop the worse half after each round."""
    memory, playouts = Memory(view), Playouts(view)
    totals = dict.fromkeys(choices, 0.0)
    while len(totals) > 1:
        rounds_left = (len(totals) - 1).bit_length()
        round_time = share(time_left, 1 / rounds_left)
        while round_time() > 0:
            hands, talon = memory.guess(rng)
            for move in totals:
                totals[move] += playouts.score(choices[move], hands, talon)
            if habit in totals:
                totals[habit] += _HABIT_BONUS
        ranked = sorted(totals, key=lambda move: -totals[move])
        totals = {move: totals[move] for move in ranked[: (len(ranked) + 1) // 2]}
    return next(iter(totals))


def _solved(view: View, choices: Choices, rng: Random, time_left: TimeLeft) -> Move:
    """A sure win; failing that, a move that risks nothing and wins against careless play."""
    hands, talon = Memory(view).guess(rng)
    other_hand = next(hands[seat] for seat in view.playing if seat != view.seat)
    playouts = Playouts(view)
    ranked = dict(sorted(choices.items(), key=lambda item: -playouts.score(item[1], hands, talon)))
    safe = _best(ranked, Solver(view, other_hand), share(time_left, _PROOF_SHARE))
    return next(iter(_best(safe, Solver(view, other_hand, naive=True), time_left)))


def _best(choices: Choices, solver: Solver, time_left: TimeLeft) -> Choices:
    """The first move that wins; else those not shown to lose; else all."""
    if len(choices) == 1:
        return choices
    hopeful = {}
    for tried, (move, position) in enumerate(choices.items()):
        # The likelier moves come first and get more time, but no one move may use it all.
        outcome = solver.outcome(position, share(time_left, 2 / (len(choices) - tried + 1)))
        if outcome == WIN:
            return {move: position}
        if outcome != LOSS:
            hopeful[move] = position
    return hopeful or choices
