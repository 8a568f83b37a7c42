"""A guessed game played to its end by rule of thumb, as fast as Python allows.

Everybody lays the cheapest card, throws in no trump while the talon lasts, and transfers when a
plain card allows it.

This is where `hard` spends its time, so the loops take bare integers and call almost nothing.
"""

from functools import cache
from typing import NamedTuple

from engine.ai.masks import BIT, COVERS, EVERY_CARD, PLAIN, SAME_RANK
from engine.ai.position import Position, left_of, most_attacks
from engine.rules import HAND_SIZE
from engine.view import View

_MOST_BOUTS = 80  # beyond this the same cards are going round
# A wide win is likelier than a narrow one to survive a wrong guess, so margins count a little.
_CARD_WORTH = 0.1


class _Roles(NamedTuple):
    """Who does what while one seat defends."""

    attackers: tuple[int, ...]  # the main one first
    draw_order: tuple[int, ...]
    left: int


class Playouts:
    """Plays games out for the seat of one view."""

    def __init__(self, view: View) -> None:
        assert view.seat
        self._seat, self._rules, self._playing = view.seat, view.rules, view.playing
        self._neighbours = view.rules.throw_in == "neighbours"
        self._most_now = most_attacks(view.rules, bool(view.discarded))
        self._most_later = most_attacks(view.rules, discarded=True)

    def score(self, start: Position, hands: list[int], talon: list[int]) -> float:
        """1 or more if the seat gets out, 0 or less if it is the fool, and a half for a draw."""
        seat, playing, most = self._seat, self._playing, self._most_now
        hands, talon, transfers = hands.copy(), talon.copy(), self._rules.transfer
        hands[seat], defender, table, unbeaten, ranks, room, taken, passed = start
        roles = _roles(playing, self._neighbours)
        for _ in range(_MOST_BOUTS):
            if transfers and table == unbeaten and not taken and hands[defender] & ranks & PLAIN:
                defender, table, room = _transfer(hands, roles, defender, table, room, most)
                unbeaten = table
            attackers, draw_order, left = roles[defender]
            if passed:
                attackers, passed = tuple(other for other in attackers if other != seat), False
            spare = PLAIN if talon else EVERY_CARD
            taken = _fight(hands, attackers, defender, table, unbeaten, ranks, room, taken, spare)
            leader, most = (left, most) if taken else (defender, self._most_later)

            for drawing in draw_order if talon else ():
                while talon and hands[drawing].bit_count() < HAND_SIZE:
                    hands[drawing] |= talon.pop()
            if not talon and hands.count(0) + len(playing) > len(hands):  # somebody is out
                playing = tuple(other for other in playing if hands[other])
                if len(playing) < 2 or not hands[seat]:
                    return self._final_score(hands, defender)
                roles = _roles(playing, self._neighbours)
                leader = leader if hands[leader] else left_of(leader, playing)

            card = hands[leader].bit_length()
            table = unbeaten = BIT[card]
            hands[leader] ^= table
            defender, ranks, taken = roles[leader].left, SAME_RANK[card], False
            held = hands[defender].bit_count()
            room = (held if held < most else most) - 1
        return 0.5

    def _final_score(self, hands: list[int], defender: int) -> float:
        margin = _CARD_WORTH * min(sum(hands).bit_count(), HAND_SIZE)
        if margin:
            return -margin if hands[self._seat] else 1 + margin
        # Nobody has a card left, and the defender's was the last one laid.
        return 0.5 if self._rules.draw else float(defender != self._seat)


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


def _transfer(
    hands: list[int], roles: dict[int, _Roles], defender: int, table: int, room: int, most: int
) -> tuple[int, int, int]:
    """Transfer the attack as often as possible. Returns the defender, table and room."""
    plain_of_rank = SAME_RANK[table.bit_length()] & PLAIN
    while card := BIT[(hands[defender] & plain_of_rank).bit_length()]:
        left = roles[defender].left
        room_left = min(hands[left].bit_count(), most) - table.bit_count() - 1
        if room_left < 0:
            break
        hands[defender] ^= card
        defender, table, room = left, table | card, room_left
    return defender, table, room


@cache
def _roles(playing: tuple[int, ...], neighbours: bool) -> dict[int, _Roles]:
    """The roles for each defender."""
    roles = {}
    for index, defender in enumerate(playing):
        *others, main = playing[index + 1 :] + playing[:index]
        attackers = (main, *(others[:1] if neighbours else others))
        roles[defender] = _Roles(attackers, (main, *others, defender), left_of(defender, playing))
    return roles
