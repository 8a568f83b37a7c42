"""Finds the moments of a game at which one seat's choice cost most.

Each choice is judged from that seat's view alone, so luck and hindsight play no part. An endgame
is solved. An earlier choice is compared with the other moves by playing out guesses at the hidden
cards. Among many noisy comparisons some look bad by chance, so the suspects are measured again on
fresh guesses, and only that second measurement is reported.
"""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from engine.ai.budget import TimeLeft, share
from engine.ai.endgame import is_endgame
from engine.ai.habits import thrifty_moves
from engine.ai.search import outcomes
from engine.coach.certainty import is_certain, solved
from engine.game import Game
from engine.moves import Attack, Move, Resign, Timeout, Undo
from engine.view import View

MOST_MOMENTS = 3
_SUSPECTS = 6
_SOLVING_SHARE, _SCREENING_SHARE = 0.3, 0.55
_GUESSES_A_STEP = 8
_MOST_GUESSES = 1200
_STANDARD_ERRORS = 3
# Playouts are rules of thumb, so a smaller difference may be their error and not the player's.
_LEAST_COST = 0.08


class Moment(NamedTuple):
    """A choice that cost something. Chances are of not losing, with a draw as a half."""

    number: int
    """How many moves of the game came before it."""
    better: Move
    chance_played: float
    chance_better: float
    certain: bool = False
    gave_up: bool = False
    """Whether the seat surrendered or ran out of time, which is a certain loss."""

    @property
    def cost(self) -> float:
        return self.chance_better - self.chance_played


class _Choice(NamedTuple):
    number: int
    view: View
    played: Move
    others: Sequence[Move]

    @property
    def gave_up(self) -> bool:
        return isinstance(self.played, Resign | Timeout)

    def moment(self, better: Move, chances: tuple[float, float], *, certain: bool) -> Moment:
        return Moment(self.number, better, *chances, certain, self.gave_up)


def review(game: Game, seat: int, rng: Random, time_left: TimeLeft) -> list[Moment]:
    """The costliest moments, in the order of play. With little time it finds fewer."""
    choices = list(_choices(game, seat))
    endgames = [choice for choice in choices if is_endgame(choice.view)]
    earlier = [choice for choice in choices if not is_endgame(choice.view)]

    # The last endgames are the smallest, and leave their spare time to the others.
    solving = _in_turn(endgames[::-1], share(time_left, _SOLVING_SHARE))
    found = [_proved(choice, own_time) for choice, own_time in solving]

    screening = _in_turn(earlier, share(time_left, _SCREENING_SHARE))
    screened = [_screened(choice, rng, own_time) for choice, own_time in screening]
    screened.sort(key=lambda item: -item[0])
    suspects = [choice for cost, choice in screened[:_SUSPECTS] if cost > _LEAST_COST / 2]
    found += [_measured(each, rng, own_time) for each, own_time in _in_turn(suspects, time_left)]

    costliest = sorted(filter(None, found), key=lambda moment: -moment.cost)[:MOST_MOMENTS]
    return sorted(costliest, key=lambda moment: moment.number)


def giving_up(game: Game, seat: int) -> Resign | Timeout | None:
    """The move by which the seat ended the game, if it did."""
    last = game.moves[-1] if game.moves else None
    return last if isinstance(last, Resign | Timeout) and last.seat == seat else None


def view_at(game: Game, moment: Moment) -> View:
    """What the player saw when choosing."""
    return Game(game.deal, game.moves[: moment.number]).view(moment.better.seat)


def _choices(game: Game, seat: int) -> Iterator[_Choice]:
    """The seat's moves that had an alternative: honest ones not undone, and giving up."""
    before = Game(game.deal)
    for number, (move, following) in enumerate(zip_longest(game.moves, game.moves[1:])):
        if move.seat == seat and not isinstance(following, Undo):
            view, parts = before.view(seat), _card_by_card(move)
            # Playouts alone are too rough to justify spending a good card early.
            others = [other for other in thrifty_moves(view) if other not in parts]
            choice = _Choice(number, view, parts[0], others)
            honest = choice.played in view.legal_moves and view.is_fair(move)
            if others and (honest or (choice.gave_up and seat in before.awaited)):
                yield choice
        before = before.play(move)


def _card_by_card(move: Move) -> list[Move]:
    """An attack with several cards is judged by its first."""
    if isinstance(move, Attack):
        return [Attack(move.seat, (card,)) for card in move.cards]
    return [move]


def _in_turn(choices: list[_Choice], time_left: TimeLeft) -> Iterator[tuple[_Choice, TimeLeft]]:
    """Each choice with an equal share of the time that is then left."""
    for done, choice in enumerate(choices):
        yield choice, share(time_left, 1 / (len(choices) - done))


def _proved(choice: _Choice, time_left: TimeLeft) -> Moment | None:
    view, move = choice.view, choice.played
    played = 0.0 if choice.gave_up else solved(view, [move], share(time_left, 0.5)).get(move)
    if played is None or played == 1:
        return None
    results = solved(view, choice.others, time_left)
    better = max(results, key=results.__getitem__, default=None)
    if better is None or results[better] <= played:
        return None
    return choice.moment(better, (played, results[better]), certain=is_certain(view))


def _screened(choice: _Choice, rng: Random, time_left: TimeLeft) -> tuple[float, _Choice]:
    """What the choice seems to have cost, and the choice with only its best other move."""
    results = _sampled(choice, rng, time_left)
    better = max(choice.others, key=lambda move: fmean(results[move]))
    return fmean(results[better]) - fmean(results[choice.played]), choice._replace(others=[better])


def _measured(choice: _Choice, rng: Random, time_left: TimeLeft) -> Moment | None:
    results, [better] = _sampled(choice, rng, time_left), choice.others
    gains = [b - p for b, p in zip(results[better], results[choice.played], strict=True)]
    noise = _STANDARD_ERRORS * stdev(gains) / sqrt(len(gains))
    if len(gains) < _MOST_GUESSES / 10 or fmean(gains) < max(noise, _LEAST_COST):
        return None
    chances = fmean(results[choice.played]), fmean(results[better])
    return choice.moment(better, chances, certain=False)


def _sampled(choice: _Choice, rng: Random, time_left: TimeLeft) -> dict[Move, list[float]]:
    moves = choice.others if choice.gave_up else (choice.played, *choice.others)
    results: dict[Move, list[float]] = {move: [] for move in moves}
    for _ in range(_MOST_GUESSES // _GUESSES_A_STEP):
        for move, more in outcomes(choice.view, results, rng, _GUESSES_A_STEP).items():
            results[move] += more
        if time_left() <= 0:
            break
    results.setdefault(choice.played, [0.0] * len(results[choice.others[0]]))
    return results
