"""The boards of /rating and /season."""

from enum import StrEnum
from typing import NamedTuple

from engine.scoring.achievements import Variant
from engine.scoring.calendar import day_start, month_start, week_start


class Measure(StrEnum):
    RATING = "rating"
    WINNINGS = "winnings"
    WINS = "wins"
    # Wins against the computer, by its level.
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Period(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def name_at(self, at: float) -> str:
        """The board's name at a moment. Names of the same kind sort by time."""
        starts = {Period.DAY: day_start, Period.WEEK: week_start, Period.MONTH: month_start}
        return f"{self}:{starts[self](at) if self in starts else 0:011}"


class Board(NamedTuple):
    measure: Measure = Measure.RATING
    period: Period = Period.ALL
    variant: Variant | None = None
    """None means every variant."""
    group_id: int | None = None
    """None means all players."""

    def name_at(self, at: float) -> str:
        return (
            f"{self.period.name_at(at)}/{self.measure}/{self.variant or ''}/{self.group_id or ''}"
        )


def boards_of(measure: Measure, variant: Variant, group_id: int | None, at: float) -> list[str]:
    """All the boards on which a win counts."""
    return [
        Board(measure, period, some_variant, scope).name_at(at)
        for period in Period
        for some_variant in (None, variant)
        for scope in {None, group_id}
    ]


def season_board(season_id: int) -> str:
    return f"season:{season_id}"


class Standing(NamedTuple):
    """A player's row on a board. Equal scores share a rank."""

    rank: int
    player_id: int
    score: int


class Season(NamedTuple):
    id: int
    starts_at: int
    ends_at: int


class Contest(StrEnum):
    SEASON = "season"
    TOURNAMENT = "tournament"
    LADDER = "ladder"


class Honour(NamedTuple):
    contest: Contest
    contest_id: int
    player_id: int
    place: int
