"""A guessed game played on by rule of thumb, as fast as Python allows.

Everybody leads a low pair or else the cheapest card, covers with a rank that is on the table or
else the cheapest card, keeps good cards while the talon lasts, and transfers when a plain card or
a show allows it. These habits play an ending badly, so once two are left, a playout soon stops and
asks `evaluation` who is ahead.

This is where `hard` spends its time, so the loops take bare integers and call almost nothing.
"""

from collections.abc import Mapping

from engine.ai.evaluation import chances
from engine.ai.masks import BIT, COVERS, EVERY_CARD, PLAIN, PLAIN_SUITS, RANK, SAME_RANK, up_to
from engine.ai.position import Position, most_attacks
from engine.rules import HAND_SIZE
from engine.turns import Roles, turn_order
from engine.view import View

HORIZON = 3  # bouts that two players play out before the position is judged
PAIR_GAP = 5  # how many ranks above the cheapest card a pair may be, to be led in its place
THROWN = tuple(PLAIN if talon > 2 else EVERY_CARD for talon in range(52))
"""By the size of the talon: the cards that an attacker throws in."""
GIVEN = tuple(
    PLAIN & up_to(max(16 - talon // 3, 8)) if talon else EVERY_CARD for talon in range(52)
)
"""Likewise, once the defender has taken."""

_MOST_BOUTS = 80  # beyond this the same cards are going round
_FIRST_SUIT, _FIRST_TWO_SUITS = PLAIN_SUITS[0], PLAIN_SUITS[0] | PLAIN_SUITS[1]


class Playouts:
    """Plays games out for the seat of one view."""

    def __init__(self, view: View) -> None:
        assert view.seat
        rules = view.rules
        self._seat, self._rules, self._playing = view.seat, rules, view.playing
        self._team = {seat for seat in view.hand_sizes if rules.side(seat) == rules.side(view.seat)}
        self._players = len(view.hand_sizes)
        self._roles = turn_order(rules, self._players, view.playing)
        self._most_now = most_attacks(rules, bool(view.discarded))
        self._most_later = most_attacks(rules, discarded=True)

    def score(self, start: Position, hands: list[int], talon: list[int]) -> float:
        """What the seat's side can expect: 1 for getting out, 0 for a loss, a half for a draw."""
        seat, playing, roles, most = self._seat, self._playing, self._roles, self._most_now
        hands, talon, transfers = hands.copy(), talon.copy(), self._rules.transfer
        hands[seat], lead, defender, table, unbeaten, ranks, room, taken, passed, showable = start
        for bout in range(1, _MOST_BOUTS):
            untouched = transfers and table == unbeaten and not taken
            if untouched and hands[defender] & ranks & (PLAIN | showable):
                lead, table, room, showable = _hand_on(
                    hands, roles, lead, table, room, most, showable
                )
                unbeaten = table
            _, _, defender, attackers, draw_order, defence, after_defence = roles[lead]
            if passed:
                attackers, passed = tuple(other for other in attackers if other != seat), False
            left = len(talon)
            taken = _fight(hands, attackers, defender, table, unbeaten, ranks, room, taken, left)
            lead, most = (after_defence, most) if taken else (defence, self._most_later)

            for drawing in draw_order if talon else ():
                while talon and hands[drawing].bit_count() < HAND_SIZE:
                    hands[drawing] |= talon.pop()
            if not talon and hands.count(0) + len(playing) > len(hands):  # somebody is out
                playing = tuple(other for other in playing if hands[other])
                if self._team.isdisjoint(playing) or self._team.issuperset(playing):
                    return self._final_score(playing, defender)
                roles = turn_order(self._rules, self._players, playing)

            _, leader, defender, _, _, _, _ = roles[lead]
            hand = hands[leader]
            if len(playing) == 2 and (bout >= HORIZON or len(talon) <= 1):
                ahead = chances(hand, hands[defender], talon)
                return ahead if leader in self._team else 1 - ahead
            card = hand.bit_length()
            # The plain cards of a rank are neighbouring bits, so a shift finds the pairs.
            pair = (hand & (hand >> 1 & _FIRST_TWO_SUITS | hand >> 2 & _FIRST_SUIT)).bit_length()
            if pair and RANK[pair] - RANK[card] <= PAIR_GAP:
                card = (hand & SAME_RANK[pair]).bit_length()
            table = unbeaten = BIT[card]
            hands[leader] ^= table
            ranks, taken = SAME_RANK[card], False
            held = hands[defender].bit_count()
            room = (held if held < most else most) - 1
        return 0.5

    def _final_score(self, playing: tuple[int, ...], defender: int) -> float:
        if playing:
            return float(playing[0] not in self._team)
        # Nobody has a card left, and the defender's was the last one laid.
        return 0.5 if self._rules.draw else float(defender not in self._team)


def _fight(
    hands: list[int],
    attackers: tuple[int, ...],
    defender: int,
    table: int,
    unbeaten: int,
    ranks: int,
    room: int,
    taken: bool,
    talon: int,
) -> bool:
    """Play the rest of a bout. Returns whether it was taken."""
    defence, spare = hands[defender], GIVEN[talon] if taken else THROWN[talon]
    while True:
        while unbeaten and not taken:
            target = unbeaten.bit_length()
            if covers := defence & COVERS[target]:
                cover = (covers & ranks & PLAIN or covers).bit_length()
                unbeaten ^= BIT[target]
                defence ^= BIT[cover]
                ranks |= SAME_RANK[cover]
            else:
                taken, spare = True, GIVEN[talon]
        for seat in attackers if room else ():
            if fitting := hands[seat] & ranks & spare:
                unbeaten = BIT[fitting.bit_length()]
                hands[seat] ^= unbeaten
                table |= unbeaten
                room -= 1
                break
        else:
            hands[defender] = hands[defender] | table if taken else defence
            return taken


def _hand_on(
    hands: list[int],
    roles: Mapping[int, Roles],
    lead: int,
    table: int,
    room: int,
    most: int,
    showable: int,
) -> tuple[int, int, int, int]:
    """Transfer or show as often as possible. Returns the lead, table, room and showable trumps."""
    rank = SAME_RANK[table.bit_length()]
    while True:
        after = roles[roles[lead].defence]
        held = hands[after.attacker] & rank
        room_after = min(hands[after.defender].bit_count(), most) - table.bit_count()
        if held & PLAIN and room_after > 0:
            card = BIT[held.bit_length()]
            hands[after.attacker] ^= card
            lead, table, room = after.lead, table | card, room_after - 1
        elif held & showable and room_after >= 0:
            lead, room, showable = after.lead, room_after, showable & ~held
        else:
            return lead, table, room, showable
