"""What one seat, or a spectator, may see. Everything that is shown comes from a view."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine import closing, referee
from engine.cards import Card, Suit
from engine.copying import copy_with
from engine.events import BoutClosed, Event, Pair, Result, cards_of
from engine.moves import Attack, Beat, Challenge, Move
from engine.rules import Rules
from engine.state import State
from engine.turns import turn_order


@dataclass(frozen=True, kw_only=True)
class View:
    """A game without its secrets: other hands, the talon's order, and which cards are cheats."""

    seat: int | None
    """Whose view this is; None for a spectator."""
    hand: tuple[Card, ...]
    legal_moves: tuple[Move, ...]
    """The seat's moves. Challenges are left out, since they would reveal the cheats."""
    rules: Rules
    trump_card: Card
    talon: int
    discarded: int
    hand_sizes: Mapping[int, int]
    playing: tuple[int, ...]
    places: tuple[tuple[int, ...], ...]
    marked: frozenset[int]
    shown: frozenset[Card] = frozenset()
    """The trumps that were shown to transfer. Each may be shown only once."""
    bout: int
    """The bout's number, from 1."""
    lead: int = 0
    """The position that the main attacker plays: their seat, or that of a partner who is out."""
    attacker: int
    """The main attacker."""
    defender: int
    attackers: tuple[int, ...]
    table: tuple[Pair, ...]
    limit: int
    taken: bool
    open: bool
    history: tuple[Event, ...]
    result: Result | None

    def __post_init__(self) -> None:
        if not self.lead:
            object.__setattr__(self, "lead", self.attacker)

    @property
    def trumps(self) -> Suit:
        return self.trump_card.suit

    @property
    def unbeaten(self) -> list[Card]:
        return [pair.attack for pair in self.table if pair.cover is None]

    @property
    def table_cards(self) -> list[Card]:
        return cards_of(self.table)

    def is_fair(self, move: Move) -> bool:
        """Whether one of the seat's legal moves is safe from a challenge."""
        match move:
            case Beat(_, target, card):
                return card.beats(target, self.trumps)
            case Attack(_, cards):
                ranks = {card.rank for card in self.table_cards or cards[:1]}
                return all(card.rank in ranks for card in cards)
        return True

    @property
    def must_move(self) -> int | None:
        """The seat that must lead or defend. None while cards may be added, and after the end."""
        if self.result or (self.table and (self.taken or not self.unbeaten)):
            return None
        return self.defender if self.table else self.attacker

    @property
    def next_defender(self) -> int | None:
        """Who would defend after a transfer or a show now; None after the end."""
        if self.result:
            return None
        roles = turn_order(self.rules, len(self.hand_sizes), self.playing)
        return roles[roles[self.lead].defence].defender

    @property
    def others_cards(self) -> list[Card]:
        """The cards on the table that another seat has laid."""
        attacks = [pair.attack for pair in self.table if pair.seat != self.seat]
        covers = [pair.cover for pair in self.table if pair.cover and self.seat != self.defender]
        return attacks + covers

    @property
    def discard_pile(self) -> list[Card]:
        return sorted(
            c for bout in self.closed_bouts if not bout.taken for c in cards_of(bout.table)
        )

    @property
    def closed_bouts(self) -> list[BoutClosed]:
        return [event for event in self.history if isinstance(event, BoutClosed)]


def public_view(state: State, history: tuple[Event, ...]) -> View:
    bout, running = state.bout, state.result is None
    return View(
        seat=None,
        hand=(),
        legal_moves=(),
        rules=state.rules,
        trump_card=state.trump_card,
        talon=len(state.talon),
        discarded=state.discarded,
        hand_sizes={seat: len(hand) for seat, hand in enumerate(state.hands, 1)},
        playing=state.playing,
        places=closing.places(state),
        marked=state.marked,
        shown=state.shown,
        bout=bout.number,
        lead=bout.roles.lead,
        attacker=bout.attacker,
        defender=bout.defender,
        attackers=tuple(sorted(bout.roles.attackers)) if running else (),
        table=bout.table,
        limit=bout.limit,
        taken=bout.taken,
        open=running and state.open,
        history=history,
        result=state.result,
    )


def view_from(seat: int, state: State, public: View) -> View:
    moves = referee.legal_moves(state, seat)
    if state.rules.cheating:
        moves = [move for move in moves if not isinstance(move, Challenge)]
    return copy_with(
        public, seat=seat, hand=tuple(sorted(state.hand(seat))), legal_moves=tuple(moves)
    )
