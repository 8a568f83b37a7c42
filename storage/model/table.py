"""A table: a lobby, and then the game that it becomes."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from engine import Card, Game
from storage.model.clock import Clock
from storage.model.setup import Setup


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    STOPPED = "stopped"
    """Ended with no loser."""
    CLOSED = "closed"
    """Never dealt."""


class LobbyMenu(StrEnum):
    RULES = "rules"
    PLAYERS = "players"


class HandMenu(StrEnum):
    MORE = "more"
    SURRENDER = "surrender"


@dataclass(frozen=True, slots=True)
class Seat:
    player_id: int
    occupied: bool = True
    """Whether this is the person's one seat. Going out frees them."""
    ready: bool = True
    mentioned: bool = False
    """Whether the group has heard that the bot cannot reach this player."""
    selected: Card | None = None
    """A card tapped but not yet played."""
    menu: HandMenu | None = None
    clock: Clock | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    id: int = 0
    token: str
    """Unguessable; whoever has it may join."""
    phase: Phase = Phase.LOBBY
    setup: Setup = field(default_factory=Setup)
    group_id: int | None = None
    topic: int | None = None
    opener_id: int | None = None
    opened_at: float
    touched_at: float
    """When the lobby last changed, or when the game was dealt or ended."""
    menu: LobbyMenu | None = None
    starting: bool = False
    """Start was tapped; the deal waits only for the last Ready."""
    removed: frozenset[int] = frozenset()
    series_id: int | None = None
    """For a rematch, the first table of its series."""
    previous_id: int | None = None
    invited: tuple[int, ...] = ()
    """For a rematch, the previous game's players in seat order."""
    seats: tuple[Seat, ...] = ()
    dealt: Game | None = None

    @property
    def game(self) -> Game:
        assert self.dealt, "the cards are not dealt"
        return self.dealt

    @property
    def live(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.PLAYING)

    @property
    def player_ids(self) -> list[int]:
        return [seat.player_id for seat in self.seats]

    @property
    def host_id(self) -> int | None:
        """Whoever opened the lobby, if they have a seat; else the first who has."""
        seated = self.player_ids
        return self.opener_id if self.opener_id in seated else next(iter(seated), None)

    @property
    def absent(self) -> list[int]:
        """Those whom a rematch still waits for."""
        return [p for p in self.invited if p not in self.removed and not self.seat(p)]

    @property
    def fool_id(self) -> int | None:
        result = self.dealt.result if self.dealt else None
        return self.player_at(result.fool) if result and result.fool else None

    def seat(self, player_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.player_id == player_id), None)

    def number_of(self, player_id: int) -> int:
        return self.player_ids.index(player_id) + 1

    def player_at(self, number: int) -> int:
        return self.seats[number - 1].player_id

    def with_seat(self, player_id: int, **changes: Any) -> "Table":
        return self.with_seats(lambda s: replace(s, **changes) if s.player_id == player_id else s)

    def with_seats(self, change: Callable[[Seat], Seat]) -> "Table":
        return replace(self, seats=tuple(map(change, self.seats)))

    def without(self, player_id: int) -> "Table":
        return replace(self, seats=tuple(s for s in self.seats if s.player_id != player_id))
