"""A puzzle's name, which buttons and rows carry: its date, its number, or its place in a game."""

import re
from datetime import UTC, date, datetime
from typing import NamedTuple

from bot.core.refusals import Reason, Refused

MOST_EXTRAS = 99_999


class Extra(NamedTuple):
    number: int

    def __str__(self) -> str:
        return f"n{self.number:05}"  # so that names sort as numbers do


class Ending(NamedTuple):
    """A certain win that a review has found thrown away."""

    table_id: int
    number: int

    def __str__(self) -> str:
        return f"g{self.table_id}-{self.number}"


Name = date | Extra | Ending


def day_at(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


def parse(text: str) -> Name:
    """Raises Refused."""
    if found := re.fullmatch(r"n([0-9]{5})", text):
        return Extra(int(found[1]))
    if found := re.fullmatch(r"g([0-9]{1,18})-([0-9]{1,6})", text):
        return Ending(int(found[1]), int(found[2]))
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refused(Reason.STALE) from None
