"""A tournament, with its entrants and the state of its matches."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from engine.scoring.bracket import Bracket, Verdict
from storage.model.people import Chat
from storage.model.setup import Setup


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
    entries: tuple[Entry, ...] = ()
    """In the order of registering, and from the start in that of the seeds."""
    tables: Mapping[int, int] = field(default_factory=dict)
    """The table of each match that was dealt."""
    verdicts: Mapping[int, Verdict] = field(default_factory=dict)

    @property
    def live(self) -> bool:
        return self.stage in (Stage.OPEN, Stage.RUNNING)

    @property
    def pool(self) -> int:
        return self.fee * len(self.entries)

    @property
    def player_ids(self) -> list[int]:
        return [entry.player_id for entry in self.entries]

    @property
    def group_chat(self) -> Chat | None:
        return Chat.of_group(self.group_id) if self.group_id else None

    @cached_property
    def bracket(self) -> Bracket:
        return Bracket(len(self.entries), self.verdicts)

    def player_at(self, seed: int) -> int:
        return self.entries[seed - 1].player_id

    def seed_of(self, player_id: int) -> int:
        return self.player_ids.index(player_id) + 1

    def entry_of(self, player_id: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.player_id == player_id), None)
