"""A game night: who has signed up, and how they are split among tables."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.rules import MIN_PLAYERS
from engine.table.setup import Setup


class NightStage(StrEnum):
    DRAFT = "draft"
    OPEN = "open"
    REMINDED = "reminded"
    CALLING = "calling"
    """The roll call: only those who answer it are dealt in."""
    RUNNING = "running"
    """The hour has come, and latecomers can still answer."""
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Absence(StrEnum):
    """Why one who signed up has no table."""

    SILENT = "silent"
    BUSY = "busy"
    IN_TOURNAMENT = "in-tournament"
    UNREACHABLE = "unreachable"
    SHORT = "short"
    SHUT_OUT = "shut-out"
    ALONE = "alone"


class Signup(NamedTuple):
    player_id: int
    here_at: float | None = None
    """When they answered the roll call, if they now wait for a table."""
    table_id: int | None = None
    absence: Absence | None = None


@dataclass(frozen=True, kw_only=True)
class Night:
    id: int = 0
    token: str
    """Unguessable; whoever has it may sign up."""
    stage: NightStage = NightStage.DRAFT
    group_id: int
    topic: int | None
    organiser_id: int
    starts_at: int
    setup: Setup
    signups: tuple[Signup, ...] = ()

    @property
    def ahead(self) -> bool:
        """Whether it is announced, and its hour has not come."""
        return self.stage in (NightStage.OPEN, NightStage.REMINDED, NightStage.CALLING)

    @property
    def live(self) -> bool:
        return self.ahead or self.stage is NightStage.RUNNING

    @property
    def takes_answers(self) -> bool:
        return self.stage in (NightStage.CALLING, NightStage.RUNNING)

    @property
    def player_ids(self) -> list[int]:
        return [signup.player_id for signup in self.signups]

    @property
    def waiting(self) -> list[Signup]:
        return [signup for signup in self.signups if signup.here_at]

    @property
    def tables(self) -> list[list[int]]:
        """The players of each table that was dealt."""
        table_ids = sorted({signup.table_id for signup in self.signups if signup.table_id})
        return [[s.player_id for s in self.signups if s.table_id == table] for table in table_ids]

    def signup_of(self, player_id: int) -> Signup | None:
        return next((signup for signup in self.signups if signup.player_id == player_id), None)


def table_sizes(players: int, most: int) -> list[int]:
    """The fewest tables, as even as can be. At tables for two, an odd player makes one of three."""
    count = min(math.ceil(players / most), players // MIN_PLAYERS)
    return [players // count + (table < players % count) for table in range(count)]


def seating(ratings: Mapping[int, int], most: int) -> list[list[int]]:
    """Each table's players, by id: like with like, the best first.

    Only one player loses a game of Durak. If strength were spread evenly, the weakest of each
    table would be its likely fool, and pay for everyone's evening.
    """
    ranked = iter(sorted(ratings, key=lambda player_id: -ratings[player_id]))
    return [[next(ranked) for _ in range(size)] for size in table_sizes(len(ratings), most)]
