"""What a lobby and a running game have in common: who sits there, where, and by which rules."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from enum import StrEnum
from operator import attrgetter
from typing import Generic, Self, TypeVar

from engine.ai import Computer
from engine.copying import copy_with
from engine.table.setup import Setup, Speed


class Kind(StrEnum):
    """Where a table is shown, and how people come to it."""

    GROUP = "group"
    PRIVATE = "private"
    """Joined only by its link."""
    PUBLIC = "public"
    QUICK = "quick"
    """Public, and dealt as soon as it is full."""
    MATCH = "match"
    """A tournament's game. Nobody sees its lobby."""
    LESSON = "lesson"
    """The first lesson. It follows a script, and counts for nothing."""
    LADDER = "ladder"
    """A rung of the ladder, whose opponents and rules are fixed."""

    @property
    def has_rematch(self) -> bool:
        return self not in (Kind.MATCH, Kind.LESSON, Kind.LADDER)


@dataclass(frozen=True)
class BaseSeat:
    player_id: int
    computer: Computer | None = None
    """How a computer plays here: at a level, or on the ladder in its own way."""


S = TypeVar("S", bound=BaseSeat)


@dataclass(frozen=True, kw_only=True)
class BaseTable(Generic[S]):
    id: int = 0
    """A lobby hands its id on to the game that it becomes."""
    token: str
    """Unguessable; whoever has it may join."""
    kind: Kind = Kind.GROUP
    setup: Setup = field(default_factory=Setup)
    group_id: int | None = None
    topic: int | None = None
    opener_id: int | None = None
    opened_at: float
    touched_at: float
    """The last change of a lobby or solo game; for other games, the deal, a pause or the end."""
    series_id: int | None = None
    """For a rematch, the first table of its series."""
    previous_id: int | None = None
    seats: tuple[S, ...] = ()

    @property
    def player_ids(self) -> list[int]:
        return [seat.player_id for seat in self.seats]

    @property
    def named(self) -> list[int]:
        """Everyone whose name its screens may show."""
        return self.player_ids

    @property
    def people(self) -> list[int]:
        """The players who are not computers."""
        return [seat.player_id for seat in self.seats if not seat.computer]

    @property
    def has_computers(self) -> bool:
        return any(seat.computer for seat in self.seats)

    @property
    def over_days(self) -> bool:
        """Whether a turn lasts a day. A person may sit at several such tables, and at one other."""
        return self.setup.speed is Speed.DAYS

    @property
    def among_strangers(self) -> bool:
        return self.kind in (Kind.PUBLIC, Kind.QUICK)

    @property
    def shown_in(self) -> int | None:
        """The id of the group whose chat shows the table, if any."""
        return self.group_id if self.kind is Kind.GROUP else None

    @property
    def has_spectators(self) -> bool:
        return bool(self.shown_in) or self.kind is Kind.MATCH

    @property
    def host_id(self) -> int | None:
        """Whoever opened the lobby, if they have a seat; else the first who has."""
        seated = self.people
        return self.opener_id if self.opener_id in seated else next(iter(seated), None)

    def seat(self, player_id: int) -> S | None:
        for seat in self.seats:
            if seat.player_id == player_id:
                return seat
        return None

    def with_seat(self, seat: S) -> Self:
        """The table with `seat` in place of the same player's old one."""
        return self.with_seats(lambda old: seat if old.player_id == seat.player_id else old)

    def with_seats(self, change: Callable[[S], S]) -> Self:
        return copy_with(self, seats=tuple(map(change, self.seats)))


def fields_except(kind: type, *names: str) -> Callable[[object], object]:
    """A function that reads a dataclass's other fields, for comparing two values quickly."""
    return attrgetter(*(each.name for each in fields(kind) if each.name not in names))
