"""A guessed game played to its end by rule of thumb, as fast as Python allows.

Everybody lays the cheapest card, throws in no trump while the talon lasts, and transfers when a
plain card or a show allows it.

This is where `hard` spends its time, so the loops take bare integers and call almost nothing.
"""

from collections.abc import Mapping

from engine.ai.masks import BIT, COVERS, EVERY_CARD, PLAIN, SAME_RANK
from engine.ai.position import Position, most_attacks
from engine.rules import HAND_SIZE
from engine.turns import Roles, turn_order
from engine.view import View

_MOST_BOUTS = 80  # beyond this the same cards are going round
# A wide win is likelier than a narrow one to survive a wrong guess, so margins count a little.
_CARD_WORTH = 0.1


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
        """1 or more if the seat's side gets out, 0 or less if it loses, and a half for a draw."""
        seat, playing, roles, most = self._seat, self._playing, self._roles, self._most_now
        hands, talon, transfers = hands.copy(), talon.copy(), self._rules.transfer
        hands[seat], lead, defender, table, unbeaten, ranks, room, taken, passed, showable = start
        for _ in range(_MOST_BOUTS):
            untouched = transfers and table == unbeaten and not taken
            if untouched and hands[defender] & ranks & (PLAIN | showable):
                lead, table, room, showable = _hand_on(
                    hands, roles, lead, table, room, most, showable
                )
                unbeaten = table
            _, _, defender, attackers, draw_order, defence, after_defence = roles[lead]
            if passed:
                attackers, passed = tuple(other for other in attackers if other != seat), False
            spare = PLAIN if talon else EVERY_CARD
            taken = _fight(hands, attackers, defender, table, unbeaten, ranks, room, taken, spare)
            lead, most = (after_defence, most) if taken else (defence, self._most_later)

            for drawing in draw_order if talon else ():
                while talon and hands[drawing].bit_count() < HAND_SIZE:
                    hands[drawing] |= talon.pop()
            if not talon and hands.count(0) + len(playing) > len(hands):  # somebody is out
                playing = tuple(other for other in playing if hands[other])
                if self._team.isdisjoint(playing) or self._team.issuperset(playing):
                    return self._final_score(hands, playing, defender)
                roles = turn_order(self._rules, self._players, playing)

            _, leader, defender, _, _, _, _ = roles[lead]
            card = hands[leader].bit_length()
            table = unbeaten = BIT[card]
            hands[leader] ^= table
            ranks, taken = SAME_RANK[card], False
            held = hands[defender].bit_count()
            room = (held if held < most else most) - 1
        return 0.5

    def _final_score(self, hands: list[int], playing: tuple[int, ...], defender: int) -> float:
        margin = _CARD_WORTH * min(sum(hands).bit_count(), HAND_SIZE)
        if playing:
            return -margin if playing[0] in self._team else 1 + margin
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
    spare: int,
) -> bool:
    """Play the rest of a bout, throwing in only `spare` cards. Returns whether it was taken."""
    defence = hands[defender]
    while True:
        while unbeaten and not taken:
            target = unbeaten.bit_length()
            if cover := (defence & COVERS[target]).bit_length():
                unbeaten ^= BIT[target]
                defence ^= BIT[cover]
                ranks |= SAME_RANK[cover]
            else:
                taken = True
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
