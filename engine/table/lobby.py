"""A table before the deal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from engine.table.base import BaseSeat, BaseTable, Kind
from engine.table.setup import Setup

SIDES = (1, 2)


class LobbyAction(StrEnum):
    """What a lobby may offer to a player."""

    READY = "ready"
    START = "start"
    DEAL = "deal"
    """Deal to those who are ready, and remove the others."""
    REMOVE = "remove"
    SIDE = "side"
    SHUFFLE = "shuffle"
    PRESET = "preset"
    LEAVE = "leave"
    COMPUTER = "computer"


class Invitation(NamedTuple):
    guest_id: int
    sender_id: int


@dataclass(frozen=True)
class LobbySeat(BaseSeat):
    ready: bool = True
    cut: str | None = None
    """The word with which they cut the deck."""

    side: int = 1
    """Their team, if the game has teams. Side 1 gets the odd seats."""


@dataclass(frozen=True, kw_only=True)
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
    declined: frozenset[int] = frozenset()
    """The invited players who are not coming. They may still change their minds."""
    invitations: tuple[Invitation, ...] = ()
    """Invitations to friends who have not answered yet."""

    @property
    def named(self) -> list[int]:
        return [*self.player_ids, *self.invited, *self.short, *self.awaited]

    @property
    def occupants(self) -> list[int]:
        return self.people if self.live else []

    @property
    def absent(self) -> list[int]:
        """Those whom a rematch still waits for."""
        excused = self.removed | self.short | self.declined
        return [p for p in self.invited if p not in excused and not self.seat(p)]

    @property
    def awaited(self) -> list[int]:
        """All who have been asked to come, and have not answered."""
        asked = [*self.absent, *(invitation.guest_id for invitation in self.invitations)]
        return list(dict.fromkeys(asked)) if self.live else []

    def waiting_for(self, player_id: int) -> list[int]:
        """The seated people who wait for this one's answer."""
        if player_id in self.absent:
            return self.people
        senders = {sender for guest, sender in self.invitations if guest == player_id}
        return [p for p in self.people if p in senders]

    @property
    def is_deserted(self) -> bool:
        """Whether it is a rematch with one player, and all the others have declined."""
        return bool(self.declined) and len(self.seats) == 1 and not (self.awaited or self.short)

    @property
    def waits_for_host(self) -> bool:
        """Whether the game would start, were the host ready."""
        unready = [seat.player_id for seat in self.seats if not seat.ready]
        return self.starting and self.host_id in unready

    @property
    def waits_for_start(self) -> bool:
        """Whether nothing but a tap on Start is missing."""
        return self.can_deal and not (self.wants_to_deal or self.absent or self.kind is Kind.QUICK)

    @property
    def full(self) -> bool:
        return len(self.seats) >= self.setup.capacity

    def has_room_for(self, account_ids: Sequence[int]) -> bool:
        return not self.full and self.removed.isdisjoint(account_ids)

    @property
    def picks_sides(self) -> bool:
        """A quick game fills its sides by itself."""
        return self.setup.rules.teams and self.kind is not Kind.QUICK

    @property
    def missing(self) -> int:
        """How many more players the rules need."""
        seated = len(self.seats)
        return min(count - seated for count in self.setup.rules.player_counts if count >= seated)

    @property
    def team_size(self) -> int:
        """The size of the smallest equal teams that have room for all who are seated."""
        return (len(self.seats) + self.missing) // 2

    @property
    def can_deal(self) -> bool:
        even = not self.setup.rules.teams or len(self.on_side(1)) == len(self.on_side(2))
        return even and not self.missing

    @property
    def wants_to_deal(self) -> bool:
        """Whether to deal once all are ready. Without a Start, that takes a rematch that all have
        joined, or a full table that is quick or over days."""
        if not self.can_deal or not self.occupants:
            return False
        if self.kind is Kind.QUICK:
            return self.starting or self.full
        all_back = bool(self.invited) and not (self.absent or self.short or self.declined)
        return self.starting or ((all_back or (self.over_days and self.full)) and not self.editing)

    @property
    def invites_by_link(self) -> bool:
        """A rematch has its players already, and a quick game finds its own."""
        return not self.invited and self.kind is not Kind.QUICK

    @property
    def host_actions(self) -> set[LobbyAction]:
        """What only its host is offered now."""
        quick = self.kind is Kind.QUICK
        offered = {
            LobbyAction.DEAL: self.starting and self.without_the_unready().can_deal,
            LobbyAction.REMOVE: not quick and len(self.seats) > 1,
            LobbyAction.SHUFFLE: self.picks_sides,
            LobbyAction.PRESET: not quick,
            LobbyAction.COMPUTER: not self.full,
        }
        return {action for action, is_offered in offered.items() if is_offered}

    def actions_of(self, player_id: int) -> list[LobbyAction]:
        """What this player is offered now. Anyone may start a rematch."""
        seat, hosts = self.seat(player_id), player_id == self.host_id
        startable = self.can_deal and not self.starting and self.kind is not Kind.QUICK
        offered = {
            LobbyAction.READY: seat and not seat.ready,
            LobbyAction.START: startable and (hosts or self.invited),
            LobbyAction.SIDE: self.picks_sides,
            LobbyAction.LEAVE: True,
            **dict.fromkeys(self.host_actions, hosts),
        }
        return [action for action in LobbyAction if offered.get(action)]

    def on_side(self, side: int) -> list[LobbySeat]:
        """In the order of the previous game, and then of their coming."""
        return [seat for seat in self._in_kept_order() if seat.side == side]

    def fixed_seating(self) -> tuple[LobbySeat, ...] | None:
        """Teams sit in turn, and a rematch keeps its seats. None leaves it to the shuffle."""
        if self.setup.rules.teams:
            return tuple(chain(*zip(*map(self.on_side, SIDES), strict=True)))
        return tuple(self._in_kept_order()) if self.invited else None

    def _in_kept_order(self) -> list[LobbySeat]:
        order = [*self.invited, *self.player_ids]
        return sorted(self.seats, key=lambda seat: order.index(seat.player_id))

    def seating(self, seat: LobbySeat) -> Lobby:
        """With one more player: on their former side if it has room, or else on the smaller."""
        side = self.former_side(seat.player_id)
        if not side or len(self.on_side(side)) >= len(self.invited) / 2:
            side = min(SIDES, key=lambda side: len(self.on_side(side)))
        return replace(
            self.not_awaiting(seat.player_id),
            seats=(*self.seats, replace(seat, side=side)),
            declined=self.declined - {seat.player_id},
        )

    def not_awaiting(self, player_id: int) -> Lobby:
        return replace(
            self,
            declined=self.declined | {player_id}.intersection(self.invited),
            invitations=tuple(each for each in self.invitations if each.guest_id != player_id),
        )

    def former_side(self, player_id: int) -> int | None:
        """Their side in the game that this is a rematch of."""
        return SIDES[self.invited.index(player_id) % 2] if player_id in self.invited else None

    def with_side(self, seat: LobbySeat, side: int) -> Lobby:
        """With a player on the other side. If that has no room, a computer trades places."""
        computers = [other for other in self.on_side(side) if other.computer]
        lobby = self.with_seat(replace(seat, side=side))
        if computers and len(lobby.on_side(side)) > self.team_size:
            return lobby.with_seat(replace(computers[-1], side=seat.side))
        return lobby

    def with_sides(self, order: Sequence[int]) -> Lobby:
        """The players in `order` go to the two sides in turn."""
        return self.with_seats(lambda s: replace(s, side=SIDES[order.index(s.player_id) % 2]))

    def with_ready(self, player_id: int, ready: bool = True) -> Lobby:
        return self.with_seats(lambda s: replace(s, ready=ready) if s.player_id == player_id else s)

    def with_setup(self, setup: Setup, by: int) -> Lobby:
        """The lobby with new options. All but the player who changed them must agree again."""
        if setup == self.setup:
            return self
        lobby = self.with_seats(lambda s: replace(s, ready=s.player_id == by or bool(s.computer)))
        if setup.rules.teams and not self.setup.rules.teams:
            lobby = lobby.with_sides([seat.player_id for seat in self._in_kept_order()])
        short = self.short if setup.stake == self.setup.stake else frozenset()
        return replace(lobby, setup=setup, starting=False, short=short)

    def without(self, player_id: int) -> Lobby:
        """The lobby without this player. It closes when the last person leaves."""
        lobby = replace(self, seats=tuple(s for s in self.seats if s.player_id != player_id))
        if player_id == self.host_id:
            lobby = replace(lobby, opener_id=None, editing=False, starting=False)
        return lobby if lobby.people else lobby.closed()

    def without_the_unready(self) -> Lobby:
        lobby = replace(self, seats=tuple(seat for seat in self.seats if seat.ready))
        return lobby if lobby.people else lobby.closed()

    def closed(self) -> Lobby:
        uncut = self.with_seats(lambda seat: replace(seat, cut=None))
        return replace(uncut, live=False, invitations=())
