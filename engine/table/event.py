"""An event: a tournament or a game night, with those who have signed up for it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from engine.rules import MIN_PLAYERS
from engine.scoring.bracket import Bracket, Verdict
from engine.table.setup import Setup


class EventKind(StrEnum):
    TOURNAMENT = "tournament"
    NIGHT = "night"


class Stage(StrEnum):
    DRAFT = "draft"
    OPEN = "open"
    CALLING = "calling"
    """A night's roll call: only those who answer it are dealt in."""
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Absence(StrEnum):
    """Why one who signed up for a night has no table."""

    SILENT = "silent"
    BUSY = "busy"
    IN_TOURNAMENT = "in-tournament"
    UNREACHABLE = "unreachable"
    SHORT = "short"
    ALONE = "alone"


class Signup(NamedTuple):
    id: int
    player_id: int
    reminded: bool
    played: bool
    """In a tournament: whether they have moved in one of their matches, or tapped "I am here"."""
    here_at: float | None
    """At a night: when they answered the roll call, if they now wait for a table."""
    table_id: int | None
    absence: Absence | None


@dataclass(frozen=True)
class Series:
    """What an event that repeats knows of its series."""

    name: str = ""
    """The token of its first event."""
    first_at: int = 0
    zone: str = "UTC"
    """Whose clock its hour keeps to."""
    number: int = 1
    """Those that were skipped are not counted."""
    misses: int = 0
    """How many in a row, just before this one, dealt no game."""
    asked: bool = False
    """Whether the regulars have been asked to this one."""
    skipped: bool = False


@dataclass(frozen=True, kw_only=True)
class Event:
    id: int = 0
    kind: EventKind
    token: str
    """Unguessable; whoever has it may look and sign up."""
    stage: Stage = Stage.DRAFT
    group_id: int | None
    """None if it is for everyone."""
    topic: int | None
    organiser_id: int
    starts_at: int
    setup: Setup = field(default_factory=Setup)
    fee: int = 0
    most: int = 0
    """How many may sign up."""
    repeats: int = 0
    """After how many days the next one follows; 0 if none does, or it has been announced."""
    series: Series = field(default_factory=Series)
    interrupted_at: float = 0
    """When the latest long outage since its start ended."""
    signups: tuple[Signup, ...] = ()
    """In order of arrival, and in order of seeds once a tournament has started."""
    tables: Mapping[int, int] = field(default_factory=dict)
    """The table of each match that was dealt, by the match's number."""
    verdicts: Mapping[int, Verdict] = field(default_factory=dict)

    @property
    def ahead(self) -> bool:
        """Whether it is announced, and has not started."""
        return self.stage in (Stage.OPEN, Stage.CALLING)

    @property
    def live(self) -> bool:
        return self.ahead or self.stage is Stage.RUNNING

    @property
    def may_be_called_off(self) -> bool:
        return self.live and (self.ahead or self.has_bracket)

    @property
    def takes_answers(self) -> bool:
        """Whether one can answer a roll call. A running night still deals to latecomers."""
        return self.kind is EventKind.NIGHT and self.stage in (Stage.CALLING, Stage.RUNNING)

    @property
    def takes_signups(self) -> bool:
        """Whether people can still be added to its list, or taken off it."""
        return self.ahead or self.takes_answers

    @property
    def player_ids(self) -> list[int]:
        return [signup.player_id for signup in self.signups]

    def signup_of(self, player_id: int) -> Signup | None:
        return next((signup for signup in self.signups if signup.player_id == player_id), None)

    # A night's tables.

    @property
    def waiting(self) -> list[Signup]:
        return [signup for signup in self.signups if signup.here_at]

    @property
    def seated(self) -> list[list[int]]:
        """The players of each table that was dealt."""
        table_ids = sorted({signup.table_id for signup in self.signups if signup.table_id})
        return [[s.player_id for s in self.signups if s.table_id == table] for table in table_ids]

    # A tournament's bracket.

    @property
    def has_bracket(self) -> bool:
        """One that was called off keeps its bracket if it got as far as a match."""
        running = self.kind is EventKind.TOURNAMENT and self.stage is Stage.RUNNING
        return running or bool(self.tables or self.verdicts)

    @cached_property
    def bracket(self) -> Bracket:
        return Bracket(len(self.signups), self.verdicts)

    @property
    def pool(self) -> int:
        return self.fee * len(self.signups)

    @property
    def podium(self) -> dict[int, int]:
        """Places by seed. Whoever never played has none, and those behind them move up."""
        return self.bracket.podium_of(self.played)

    @property
    def prizes(self) -> dict[int, int]:
        """Credits by seed."""
        return self.bracket.prizes(self.pool, self.played)

    @property
    def played(self) -> set[int]:
        return {seed for seed, signup in enumerate(self.signups, 1) if signup.played}

    def player_at(self, seed: int) -> int:
        return self.signups[seed - 1].player_id

    def seed_of(self, player_id: int) -> int:
        return self.player_ids.index(player_id) + 1


def table_sizes(players: int, most: int) -> list[int]:
    """The fewest tables, as even as can be. At tables for two, an odd player makes one of three."""
    count = min(math.ceil(players / most), players // MIN_PLAYERS)
    return [players // count + (table < players % count) for table in range(count)]


def seating(ratings: Mapping[int, int], most: int) -> list[list[int]]:
    """Each table's players, by id: similar ratings together, the best table first.

    Only one player loses a game of Durak. If strength were spread evenly, the weakest of each
    table would be its likely fool, and pay for everyone's evening.
    """
    ranked = iter(sorted(ratings, key=lambda player_id: -ratings[player_id]))
    return [[next(ranked) for _ in range(size)] for size in table_sizes(len(ratings), most)]
