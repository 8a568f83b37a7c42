"""A tournament, with its entrants and the state of its matches."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from engine.scoring.bracket import Bracket, Verdict
from engine.table.setup import Setup


class Stage(StrEnum):
    DRAFT = "draft"
    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Entry(NamedTuple):
    id: int
    player_id: int
    reminded: bool
    played: bool
    """Whether they have made a move in one of their matches, or tapped "I am here"."""


@dataclass(frozen=True, kw_only=True)
class Tournament:
    id: int = 0
    token: str
    """Unguessable; whoever has it may look and register."""
    stage: Stage = Stage.DRAFT
    group_id: int | None
    topic: int | None
    organiser_id: int
    starts_at: int
    setup: Setup
    fee: int
    most: int
    interrupted_at: float = 0
    """When the latest long outage since its start ended."""
    entries: tuple[Entry, ...] = ()
    """In order of registration, and in order of seeds once it has started."""
    tables: Mapping[int, int] = field(default_factory=dict)
    """The table of each match that was dealt."""
    verdicts: Mapping[int, Verdict] = field(default_factory=dict)

    @property
    def live(self) -> bool:
        return self.stage in (Stage.OPEN, Stage.RUNNING)

    @property
    def has_bracket(self) -> bool:
        """One that was called off keeps its bracket if it got as far as a match."""
        return self.stage is Stage.RUNNING or bool(self.tables or self.verdicts)

    @property
    def pool(self) -> int:
        return self.fee * len(self.entries)

    @property
    def player_ids(self) -> list[int]:
        return [entry.player_id for entry in self.entries]

    @cached_property
    def bracket(self) -> Bracket:
        return Bracket(len(self.entries), self.verdicts)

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
        return {seed for seed, entry in enumerate(self.entries, 1) if entry.played}

    def player_at(self, seed: int) -> int:
        return self.entries[seed - 1].player_id

    def seed_of(self, player_id: int) -> int:
        return self.player_ids.index(player_id) + 1

    def entry_of(self, player_id: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.player_id == player_id), None)
