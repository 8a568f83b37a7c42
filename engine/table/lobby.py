"""A table before the deal."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.rules import MIN_PLAYERS
from engine.table.base import BaseSeat, BaseTable, Kind
from engine.table.setup import Setup


@dataclass(frozen=True, slots=True)
class LobbySeat(BaseSeat):
    ready: bool = True
    cut: str | None = None
    """The word with which they cut the deck."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Lobby(BaseTable[LobbySeat]):
    secret: str
    """The random secret that, with the players' cuts, determines the deal."""
    live: bool = True
    """False once it is closed."""
    starting: bool = False
    """Start was tapped; the deal waits only for the last Ready."""
    editing: bool = False
    """The host is changing it, so a rematch must not deal itself yet."""
    long_wait: bool = False
    """A quick game has found no opponent for a while."""
    removed: frozenset[int] = frozenset()
    short: frozenset[int] = frozenset()
    """Those who wanted to play, but could not cover the stake."""
    invited: tuple[int, ...] = ()
    """For a rematch, the previous game's players in seat order."""

    @property
    def named(self) -> list[int]:
        return [*self.player_ids, *self.invited, *self.short]

    @property
    def occupants(self) -> list[int]:
        """The players who sit here, and so cannot sit at another table."""
        return self.people if self.live else []

    @property
    def absent(self) -> list[int]:
        """Those whom a rematch still waits for."""
        return [p for p in self.invited if p not in self.removed | self.short and not self.seat(p)]

    @property
    def full(self) -> bool:
        return len(self.seats) >= self.setup.capacity

    @property
    def wants_to_deal(self) -> bool:
        """Whether to deal once all are ready. A quick game and a rematch need no Start."""
        if len(self.seats) < MIN_PLAYERS or not self.people:
            return False
        if self.kind is Kind.QUICK:
            return self.starting or self.full
        all_back = bool(self.invited) and not (self.absent or self.short or self.editing)
        return self.starting or all_back

    def with_ready(self, player_id: int, ready: bool = True) -> Lobby:
        return self.with_seats(lambda s: replace(s, ready=ready) if s.player_id == player_id else s)

    def with_setup(self, setup: Setup, by: int) -> Lobby:
        """The lobby with new options. All but the player who changed them must agree again."""
        if setup == self.setup:
            return self
        lobby = self.with_seats(lambda s: replace(s, ready=s.player_id == by or bool(s.computer)))
        short = self.short if setup.stake == self.setup.stake else frozenset()
        return replace(lobby, setup=setup, starting=False, short=short)

    def without(self, player_id: int) -> Lobby:
        """The lobby without this player. It closes when the last person leaves."""
        lobby = replace(self, seats=tuple(s for s in self.seats if s.player_id != player_id))
        if player_id == self.host_id:
            lobby = replace(lobby, opener_id=None, editing=False, starting=False)
        return lobby if lobby.people else lobby.closed()

    def closed(self) -> Lobby:
        return replace(self.with_seats(lambda seat: replace(seat, cut=None)), live=False)
