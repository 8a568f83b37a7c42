"""A table: a lobby, and then the game that it becomes."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from engine import Card, Game
from engine.ai import Level
from engine.proof import Proof
from engine.table.clock import Clock
from engine.table.people import Chat
from engine.table.setup import Setup


class Kind(StrEnum):
    """Where a table is shown, and how people come to it."""

    GROUP = "group"
    PRIVATE = "private"
    """By its link alone."""
    PUBLIC = "public"
    QUICK = "quick"
    """Public, and dealt as soon as it is full."""
    MATCH = "match"
    """A tournament's; it has no lobby."""


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    STOPPED = "stopped"
    """Ended with no loser."""
    CLOSED = "closed"
    """Never dealt, or dropped unrecorded."""


class LobbyMenu(StrEnum):
    RULES = "rules"
    MORE_RULES = "more-rules"
    PLAYERS = "players"
    COMPUTERS = "computers"


class HandMenu(StrEnum):
    MORE = "more"
    SETTINGS = "settings"
    SURRENDER = "surrender"


class Presence(StrEnum):
    PRESENT = "present"
    UNSEEN = "unseen"
    """Dealt into a tournament match, with no sign of life yet. Their clock runs."""
    AWAY = "away"
    """Not back since a long outage. Their clock does not run."""


class Vote(StrEnum):
    """On an admin's wish to stop a staked game."""

    ASKED = "asked"
    AGREED = "agreed"


@dataclass(frozen=True, slots=True)
class Seat:
    player_id: int
    computer: Level | None = None
    occupied: bool = True
    """Whether this is the person's one seat. Going out, or setting the game aside, frees them."""
    ready: bool = True
    mentioned: bool = False
    """Whether the group has heard that the bot cannot reach this player."""
    selected: Card | None = None
    """A card tapped but not yet played."""
    menu: HandMenu | None = None
    clock: Clock | None = None
    cut: str | None = None
    """The word with which they cut the deck; after the deal only its hash is kept."""
    vote: Vote | None = None
    undid: int = 0
    """The last bout in which they took a move back."""
    peeked: int = 0
    """The last bout in which they could see the discard pile."""
    highlight: bool = False
    reaction: str | None = None
    reacted: int = 0
    """The bout of that reaction."""
    presence: Presence = Presence.PRESENT


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    id: int = 0
    token: str
    """Unguessable; whoever has it may join."""
    proof: Proof
    kind: Kind = Kind.GROUP
    phase: Phase = Phase.LOBBY
    setup: Setup = field(default_factory=Setup)
    group_id: int | None = None
    topic: int | None = None
    left_group: bool = False
    """An admin has stopped it, and it finishes in private."""
    opener_id: int | None = None
    opened_at: float
    touched_at: float
    """When the lobby last changed or the game ended. In between, see `Dealer.after`."""
    menu: LobbyMenu | None = None
    starting: bool = False
    """Start was tapped; the deal waits only for the last Ready."""
    removed: frozenset[int] = frozenset()
    short: frozenset[int] = frozenset()
    """Those who wanted to play, but could not cover the stake."""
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
    def named(self) -> list[int]:
        """Everyone whose name its screens may show."""
        return [*self.player_ids, *self.invited, *self.short]

    @property
    def people(self) -> list[int]:
        """The players who are not computers."""
        return [seat.player_id for seat in self.seats if not seat.computer]

    @property
    def has_computers(self) -> bool:
        return any(seat.computer for seat in self.seats)

    @property
    def solo(self) -> bool:
        """Whether it is a game of one person against computers."""
        return bool(self.dealt) and len(self.people) == 1

    @property
    def group_chat(self) -> Chat | None:
        """Where spectators see it."""
        shown = self.kind is Kind.GROUP and not self.left_group
        return Chat.of_group(self.group_id) if self.group_id and shown else None

    @property
    def host_id(self) -> int | None:
        """Whoever opened the lobby, if they have a seat; else the first who has."""
        seated = self.people
        return self.opener_id if self.opener_id in seated else next(iter(seated), None)

    @property
    def absent(self) -> list[int]:
        """Those whom a rematch still waits for."""
        return [p for p in self.invited if p not in self.removed | self.short and not self.seat(p)]

    @property
    def away(self) -> list[int]:
        """Those still in the game who have not come back since a long outage."""
        return [s.player_id for s in self.seats if s.occupied and s.presence is Presence.AWAY]

    @property
    def agreed_to_stop(self) -> bool:
        return {seat.vote for seat in self.seats if seat.occupied} == {Vote.AGREED}

    @property
    def fool_id(self) -> int | None:
        result = self.dealt.result if self.dealt else None
        return self.player_at(result.fool) if result and result.fool else None

    @property
    def beaten_computer(self) -> Level | None:
        """The level of the fool, if that is a computer."""
        return next((s.computer for s in self.seats if s.player_id == self.fool_id), None)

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

    def closed(self) -> "Table":
        freed = self.with_seats(lambda seat: replace(seat, occupied=False, clock=None, cut=None))
        return replace(freed, phase=Phase.CLOSED)

    def with_setup(self, setup: Setup, by: int) -> "Table":
        """All but the one who changed it must then agree again."""
        if setup == self.setup:
            return self
        table = self.with_seats(lambda s: replace(s, ready=s.player_id == by or bool(s.computer)))
        short = self.short if setup.stake == self.setup.stake else frozenset()
        return replace(table, setup=setup, starting=False, short=short)
