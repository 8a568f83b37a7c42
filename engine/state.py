"""A position, hidden cards included.

A game is a run of bouts. A bout starts with an empty table, gathers attack cards and covers,
and is *settled* while all are beaten or once the defender has taken. A settled table waits for
passes; a new attack card may unsettle it again. When nobody is left to pass, the bout closes.

`referee` says which moves a position allows, `play` makes them, and `closing` ends a bout.
Positions are named tuples because a replay makes hundreds, and tuples are the cheapest to copy.
"""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from engine.cards import Card, Suit
from engine.deal import Deal
from engine.events import Pair, Result
from engine.rules import Rules
from engine.turns import Roles, turn_order

FIRST_BOUT_LIMIT = 5
_COVER = attrgetter("cover")


class Laid(NamedTuple):
    """What a challenge needs to know about a card on a cheating table."""

    seat: int
    card: Card
    legal: bool
    before: "State"


class Bout(NamedTuple):
    number: int
    roles: Roles
    limit: int
    table: tuple[Pair, ...] = ()
    taken: bool = False
    opened: bool = False  # the main attacker has passed, so the others may add cards
    passed: frozenset[int] = frozenset()
    emptied: tuple[int, ...] = ()  # seats, in the order in which their hands emptied
    laid: tuple[Laid, ...] = ()

    @property
    def attacker(self) -> int:
        return self.roles.attacker

    @property
    def defender(self) -> int:
        return self.roles.defender

    @property
    def unbeaten(self) -> list[Card]:
        return [pair.attack for pair in self.table if pair.cover is None]

    @property
    def settled(self) -> bool:
        return self.taken or (bool(self.table) and all(map(_COVER, self.table)))

    @property
    def full(self) -> bool:
        return len(self.table) >= self.limit

    def admits(self, card: Card) -> bool:
        """Whether `card` obeys the rank rule for attack cards."""
        for attack, _, cover in self.table:
            if card.rank == attack.rank or (cover and card.rank == cover.rank):
                return True
        return not self.table


class State(NamedTuple):
    rules: Rules
    trump_card: Card
    hands: tuple[frozenset[Card], ...]
    talon: tuple[Card, ...]
    playing: tuple[int, ...]  # the seats still in, rising
    bout: Bout
    discarded: int = 0
    out: tuple[int, ...] = ()  # best first
    marked: frozenset[int] = frozenset()
    shown: frozenset[Card] = frozenset()  # trumps that have served for a show
    barren_bouts: int = 0  # bouts in a row that were taken, with no card drawn afterwards
    undo: "tuple[int, State] | None" = None  # who may undo, and to what
    result: Result | None = None

    @staticmethod
    def dealt(deal: Deal) -> "State":
        hands = tuple(frozenset(deal.hand(seat)) for seat in deal.seats)
        seats, lead = tuple(deal.seats), deal.leader
        no_bout = Bout(number=0, roles=turn_order(deal.rules, deal.players, seats)[lead], limit=0)
        return State(deal.rules, deal.trump_card, hands, deal.talon, seats, no_bout).led_from(lead)

    def led_from(self, position: int) -> "State":
        """The start of the next bout, with the lead at `position` (see `turns`)."""
        roles = self.roles_at(position)
        bout = Bout(self.bout.number + 1, roles, self.limit_for(roles.defender))
        return self._replace(bout=bout)

    @property
    def trumps(self) -> Suit:
        return self.trump_card.suit

    def hand(self, seat: int) -> frozenset[Card]:
        return self.hands[seat - 1]

    def roles_at(self, lead: int) -> Roles:
        return turn_order(self.rules, len(self.hands), self.playing)[lead]

    @property
    def next_roles(self) -> Roles:
        """The roles after a transfer or a show."""
        return self.roles_at(self.bout.roles.defence)

    def limit_for(self, defender: int) -> int:
        """The most attack cards that a seat would face on becoming the defender now."""
        limit = min(len(self.hand(defender)), self.rules.limit or self.rules.deck)
        if self.rules.first_five and not self.discarded:
            return min(limit, FIRST_BOUT_LIMIT)
        return limit

    @property
    def open(self) -> bool:
        """Whether every attacker may add cards, not only the main one."""
        return self.bout.opened or self.bout.taken or not self.hand(self.bout.attacker)

    @property
    def yet_to_pass(self) -> list[int]:
        """The seats whose passes keep a settled bout from closing."""
        bout = self.bout
        attackers = bout.roles.attackers
        if self.rules.cheating:
            seats = (*attackers, bout.defender) if bout.taken else attackers
            return [seat for seat in seats if seat not in bout.passed]
        if bout.full:
            return []
        hands, passed = self.hands, bout.passed
        return [seat for seat in attackers if hands[seat - 1] and seat not in passed]

    def may_cheat(self, seat: int) -> bool:
        return self.rules.cheating and seat not in self.marked

    def hands_with(self, seat: int, hand: Iterable[Card]) -> tuple[frozenset[Card], ...]:
        return (*self.hands[: seat - 1], frozenset(hand), *self.hands[seat:])
