"""A group's championship: its dates and its table."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from engine.events import Result
from engine.scoring.calendar import DAY, month_end, month_start

FEWEST_TO_RANK, MOST_TO_RANK = 3, 8
MOST_DAYS = 366
"""How long a championship may last, and how far ahead it may start."""


class Championship(NamedTuple):
    group_id: int
    starts_at: int
    ends_at: int
    by_admin: bool = False
    """Whether an admin chose its dates."""
    games: int | None = None
    """How many games counted, once it is closed."""
    id: int = 0
    """0 until it is stored."""

    @property
    def dates(self) -> tuple[int, int]:
        return self.starts_at, self.ends_at

    @property
    def is_month(self) -> bool:
        start = self.starts_at
        return self.dates == (month_start(start), month_end(start))


def championship_at(group_id: int, stored: Iterable[Championship], at: float) -> Championship:
    """The stored one that covers `at`, or else the part of that month which none covers."""
    start, end = month_start(at), month_end(at)
    for championship in stored:
        if championship.ends_at <= at:
            start = max(start, championship.ends_at)
        elif championship.starts_at > at:
            end = min(end, championship.starts_at)
        else:
            return championship
    return Championship(group_id, start, end)


class DateLimits(NamedTuple):
    """The days that an admin may choose, each as its midnight."""

    today: int
    free_from: int
    """The end of the last championship that is over."""

    def first_days(self) -> range:
        earliest = max(self.free_from, self.today - (MOST_DAYS - 1) * DAY)
        return range(earliest, self.today + MOST_DAYS * DAY, DAY)

    def last_days(self, first_day: int) -> range:
        if first_day not in self.first_days():
            return range(0)
        return range(max(first_day, self.today), first_day + MOST_DAYS * DAY, DAY)


def place_of(result: Result, seat: int) -> int:
    """One more than the number of seats that finished ahead. The losers come last."""
    place = 1
    for seats in result.places:
        if seat in seats:
            break
        place += len(seats)
    return place


class Finish(NamedTuple):
    """How one game ended for one person."""

    player_id: int
    side: int
    place: int
    fool: bool


class Entrant(NamedTuple):
    """A row of a championship's table."""

    player_id: int
    rank: int | None
    """None with too few games. Equal skills share a rank."""
    skill: int
    games: int
    fools: int
    mean_place: float


def games_to_rank(entrants: Iterable[Entrant]) -> int:
    """Half as many as the busiest player has played, within limits: small groups play little."""
    busiest = max((entrant.games for entrant in entrants), default=0)
    return min(max(FEWEST_TO_RANK, math.ceil(busiest / 2)), MOST_TO_RANK)


def ranked(entrants: Iterable[Entrant]) -> tuple[Entrant, ...]:
    """Those who have qualified, by skill; then the others, the nearest to qualifying first."""
    least = games_to_rank(order := list(entrants))
    order.sort(key=lambda e: (-min(e.games, least), -e.skill, e.player_id))
    ranks: dict[int, int] = {}
    return tuple(
        e._replace(rank=ranks.setdefault(e.skill, position) if e.games >= least else None)
        for position, e in enumerate(order, 1)
    )
