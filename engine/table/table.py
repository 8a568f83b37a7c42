"""A table after the deal."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from engine.ai import STYLES, Level
from engine.coach import lesson
from engine.coach.ladder import Rung, rung_among
from engine.copying import copy_with
from engine.game import Game
from engine.moves import Move
from engine.proof import Proof
from engine.scoring.pot import beaten, winnings
from engine.table.base import BaseSeat, BaseTable, Kind, fields_except
from engine.table.clock import TurnClock
from engine.table.lobby import Lobby
from engine.table.orders import Orders


class Phase(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"
    STOPPED = "stopped"
    """Ended with no loser."""
    CLOSED = "closed"
    """A game against computers that was dropped, unrecorded."""


class Presence(StrEnum):
    PRESENT = "present"
    UNSEEN = "unseen"
    """Dealt into a tournament match, and has not acted yet. Their clock runs."""
    AWAY = "away"
    """Not back since a long outage. No clock runs until they act."""
    CUT_OFF = "cut-off"
    """Out of reach since a failure of ours. No clock runs until they are reached."""


_AWAY = Presence.AWAY, Presence.CUT_OFF


class Vote(StrEnum):
    """A player's vote on an admin's request to stop a staked game."""

    ASKED = "asked"
    AGREED = "agreed"


@dataclass(frozen=True)
class Seat(BaseSeat):
    occupied: bool = True
    """Whether the player still sits here. Going out, or setting the game aside, frees them."""
    presence: Presence = Presence.PRESENT
    mentioned: bool = False
    """Whether the group has been told that the bot cannot reach this player."""
    clock: TurnClock | None = None
    vote: Vote | None = None
    undid: int = 0
    """The last bout in which they took a move back."""
    peeked: int = 0
    """The last bout in which they could see the discard pile."""
    highlight: bool = False
    reaction: str | None = None
    reacted: int = 0
    """The bout of that reaction."""
    reactions_sent: int = 0
    """Tells a repeated reaction from the one before."""
    hurried: bool = False
    """Whether the group has been told that this player's time is running out."""
    used_reserve: bool = False
    orders: Orders = Orders()  # noqa: RUF009
    seen: int = 0
    """In a game over days, how much of its history there was after their last move by hand."""
    utc_offset: int = 0
    """In a game over days, by how many seconds their own clock is ahead of UTC."""

    @property
    def is_away(self) -> bool:
        return self.presence in _AWAY

    @property
    def public_clock(self) -> TurnClock | None:
        """A pass or skip clock would reveal whether the seat can add a card."""
        return self.clock if self.clock and self.clock.duty.is_turn else None

    @property
    def turn_clock(self) -> TurnClock | None:
        """The clock, if running out of it loses the game. A paused game or a solo one has none."""
        clock = self.clock
        return clock if clock and clock.duty.is_turn and math.isfinite(clock.left) else None

    @property
    def to_move(self) -> bool:
        """Whether the game waits for this person to decide."""
        return bool(self.clock and self.clock.duty.is_timed)

    @property
    def may_use_reserve(self) -> bool:
        return bool(self.turn_clock) and not self.used_reserve

    def with_clock(self, clock: TurnClock | None) -> Seat:
        return self if clock is self.clock else copy_with(self, clock=clock)

    def reaction_in(self, bout: int) -> str | None:
        """A reaction stays in sight until the end of the bout after its own."""
        return self.reaction if bout <= self.reacted + 1 else None


_all_but_the_clock = fields_except(Seat, "clock")


@dataclass(frozen=True, kw_only=True)
class PublicTable(BaseTable[Seat]):
    """A dealt table without its cards and its secret. Front ends get only this and a `View`."""

    phase: Phase = Phase.PLAYING
    left_group: bool = False
    """An admin has asked to stop it, and it goes on in private."""

    @property
    def live(self) -> bool:
        return self.phase is Phase.PLAYING

    @property
    def occupants(self) -> list[int]:
        """The people who still sit here."""
        return [seat.player_id for seat in self.seats if seat.occupied]

    @property
    def solo(self) -> bool:
        """Whether it is a game of one person against computers."""
        return len(self.people) == 1

    @property
    def shown_in(self) -> int | None:
        return None if self.left_group else super().shown_in

    @property
    def away(self) -> list[int]:
        """Those still in the game whom it waits for after an outage."""
        return [s.player_id for s in self.seats if s.occupied and s.is_away]

    @property
    def start_by(self) -> float:
        """The time by which all the clocks that wait normally start, or 0."""
        return max((seat.clock.start_by for seat in self.seats if seat.clock), default=0)

    @property
    def dormant(self) -> bool:
        """Whether it is a running game over days. There may be too many to keep in memory."""
        return self.live and self.over_days

    @property
    def abandoned(self) -> bool:
        """For a game that ended with no result: whether some never came back after an outage."""
        return any(seat.is_away for seat in self.seats)

    @property
    def agreed_to_stop(self) -> bool:
        return {seat.vote for seat in self.seats if seat.occupied} == {Vote.AGREED}

    def shifted(self, seconds: float) -> Self:
        """With the clocks of a dormant game by a time that is so far ahead."""
        if not self.dormant:
            return self
        return self.with_seats(lambda s: s.with_clock(s.clock and s.clock.shifted(seconds)))

    def number_of(self, player_id: int) -> int:
        for number, seat in enumerate(self.seats, 1):
            if seat.player_id == player_id:
                return number
        raise ValueError(f"player {player_id} has no seat here")

    def seat_of(self, player_id: int) -> Seat:
        return self.seats[self.number_of(player_id) - 1]

    def player_at(self, number: int) -> int:
        return self.seats[number - 1].player_id


@dataclass(frozen=True, kw_only=True)
class Table(PublicTable):
    game: Game
    proof: Proof

    @property
    def loser_ids(self) -> list[int]:
        """The fool, or a whole team. Nobody while it runs, and in a draw."""
        return (
            [self.player_at(seat) for seat in self.game.result.losers] if self.game.result else []
        )

    @property
    def beaten_ids(self) -> list[int]:
        """The losers who bear the loss."""
        return [self.player_at(seat) for seat in beaten(self.game.result)]

    @property
    def beaten_computer(self) -> Level | None:
        """If only computers have lost, the weakest level at which one of them played."""
        losers = [self.seat_of(player_id).computer for player_id in self.loser_ids]
        styles = {STYLES[computer] for computer in losers if computer}
        return None if None in losers else next((v for v in Level if STYLES[v] in styles), None)

    @property
    def rung(self) -> Rung | None:
        return rung_among(seat.computer for seat in self.seats)

    @property
    def winnings(self) -> dict[int, int]:
        """What each player has won or lost, once it has ended."""
        won = winnings(self.setup.stake, self.game.result)
        return {player_id: won.get(seat, 0) for seat, player_id in enumerate(self.player_ids, 1)}

    @property
    def scripted(self) -> Move | None:
        """In a running lesson, the one move that may come next."""
        return lesson.next_move(self.game) if self.kind is Kind.LESSON else None

    def follows_in_play(self, old: Table) -> bool:
        """Whether they differ in nothing but the cards and the clocks, as after most moves."""
        return _all_but_the_play(self) == _all_but_the_play(old) and all(
            own is seat or _all_but_the_clock(own) == _all_but_the_clock(seat)
            for own, seat in zip(self.seats, old.seats, strict=True)
        )

    def with_game(self, game: Game) -> Table:
        return copy_with(self, game=game)

    def with_occupied(self, player_id: int, occupied: bool) -> Table:
        return self.with_seat(replace(self.seat_of(player_id), occupied=occupied))

    def closed(self) -> Table:
        freed = self.with_seats(lambda seat: replace(seat, occupied=False, clock=None))
        return replace(freed, phase=Phase.CLOSED)


_all_but_the_play = fields_except(Table, "seats", "game")

AnyTable = Lobby | Table
AnyPublicTable = Lobby | PublicTable
