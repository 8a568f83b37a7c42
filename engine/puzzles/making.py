"""Makes puzzles by looking through the endings of seeded games."""

from collections.abc import Iterator
from datetime import date
from random import Random
from typing import NamedTuple

from engine.ai.choices import leads_of_several
from engine.ai.habits import easy_move, greedy_move
from engine.deal import Deal
from engine.game import Game
from engine.moves import Move
from engine.puzzles.defence import Defence
from engine.rules import Rules


class Puzzle(NamedTuple):
    game: Game
    """It stops at the position."""
    seat: int
    solution: Move
    stars: int
    """From 1 to 7, the weekday that it would suit; 0 if it was not made to measure."""


class _Grade(NamedTuple):
    choices: tuple[int, ...]
    """How many times the player can go wrong on the way to the win."""
    cards: tuple[int, ...]
    """In the hands and on the table."""


_GRADES = (
    _Grade((2,), (4, 6)),
    _Grade((2,), (6, 8, 10)),
    _Grade((3,), (6, 8, 10)),
    _Grade((4,), (6, 8)),
    _Grade((4,), (8, 10)),
    _Grade((5,), (8, 10, 12)),
    _Grade((5, 6), (12,)),
)
MOST_STARS = len(_GRADES)


def daily(day: date) -> Puzzle:
    return next(_puzzles(Random(f"daily {day}"), day.isoweekday()))


def extra(number: int) -> Puzzle:
    """They are numbered from 1, and get harder in rounds of seven."""
    return next(_puzzles(Random(f"extra {number}"), (number - 1) % MOST_STARS + 1))


def _puzzles(rng: Random, stars: int) -> Iterator[Puzzle]:
    grade = _GRADES[stars - 1]
    for game in _endings(rng, grade.cards):
        seat = game.awaited[0]
        defence = Defence(game, seat, lambda: 1)  # time that never runs out
        solution = _only_win(game, seat, defence)
        if solution and _real_choices(game, solution, defence) in grade.choices:
            yield Puzzle(game, seat, solution, stars)


def _endings(rng: Random, cards: tuple[int, ...]) -> Iterator[Game]:
    while True:
        game = Game(Deal.shuffled(Rules(), 2, rng))
        while not game.result:
            view = game.view(game.awaited[0])
            if view.must_move and not view.talon and view.rules.deck - view.discarded in cards:
                yield game
            game = game.play(easy_move(view, rng))


def _only_win(game: Game, seat: int, defence: Defence) -> Move | None:
    """The one move that wins, unless it is the obvious one."""
    view = game.view(seat)
    if defence.wins(view, greedy_move(view)):
        return None
    winning = defence.winning(game)
    alone = len(winning) == 1 and not any(defence.wins(view, m) for m in leads_of_several(view))
    return winning[0] if alone else None


def _real_choices(game: Game, move: Move, defence: Defence) -> int:
    choices = 1
    while True:
        for made in (move, *defence.answer(game, move).moves):
            game = game.play(made)
        if game.result:
            return choices
        winning = defence.winning(game)
        choices += len(winning) < len(game.legal_moves(move.seat))
        move = winning[0]
