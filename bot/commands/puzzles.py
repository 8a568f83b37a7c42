"""`durak puzzles`: the daily puzzles of any dates."""

import json
from datetime import date, timedelta

from bot.commands.records import labels, printing
from bot.errors import OperatorError
from engine import Record
from engine.puzzles.making import Puzzle, daily

MOST_DAYS = 3660


@printing()
def print_puzzles(first: date, days: int, *, as_json: bool) -> None:
    """Raises OperatorError."""
    if not 1 <= days <= min(MOST_DAYS, (date.max - first).days + 1):
        raise OperatorError(f"--days must be from 1 to {MOST_DAYS}, and end by {date.max}")
    for day in (first + timedelta(n) for n in range(days)):
        print((_json if as_json else _text)(day, daily(day)), flush=True)


def _json(day: date, puzzle: Puzzle) -> str:
    record, solution = str(Record(puzzle.game)), puzzle.solution.without_seat
    return json.dumps(
        {"date": str(day), "record": record, "seat": puzzle.seat, "solution": solution}
    )


def _text(day: date, puzzle: Puzzle) -> str:
    view, other = puzzle.game.view(puzzle.seat), sorted(puzzle.game.hand(3 - puzzle.seat))
    hands = f"{labels(view.hand)} against {labels(other)}"
    table = f", table {labels(view.table_cards)}" if view.table else ""
    return f"{day}  trumps {view.trumps.symbol}, {hands}{table}: {puzzle.solution.without_seat}"
