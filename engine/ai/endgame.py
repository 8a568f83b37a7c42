"""The end of a game between two, searched to the last card.

Once the talon holds no more than the shown trump, every card that a seat has not seen is in the
other hand, and nothing is left to guess. The search takes the two to lay one card at a time, each
when the game awaits them. The last two of a team game are opponents, and take turns as any two do.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.ai.budget import TimeLeft
from engine.ai.masks import BIT, COVERS, SAME_RANK, cheapest_first, mask
from engine.ai.position import Position, most_attacks
from engine.rules import HAND_SIZE
from engine.view import View

LOSS, DRAW, WIN = -1, 0, 1

_DUELS_A_STEP = 64
_DEEPEST = 300  # moves; well within Python's recursion limit


class _Duel(NamedTuple):
    """A position between two seats. Sets of cards are masks."""

    attacking: bool  # whether the seat that is thinking attacks
    attack: int  # the attacker's hand
    defence: int
    talon: int
    showable: int
    room: int
    table: int = 0
    unbeaten: int = 0
    ranks: int = 0
    taken: bool = False


class _OutOfTime(Exception):
    pass


def is_endgame(view: View) -> bool:
    return len(view.playing) == 2 and view.talon <= 1


class Solver:
    """Finds how an endgame ends: against the best play, or if `naive`, the cheapest cards."""

    def __init__(self, view: View, other_hand: int, *, naive: bool = False) -> None:
        self._view, self._rules, self._naive = view, view.rules, naive
        self._other_hand = other_hand
        self._most = [most_attacks(view.rules, discarded) for discarded in (False, True)]
        self._outcomes: dict[_Duel, int] = {}
        self._visits = 0

    def outcome(self, position: Position, time_left: TimeLeft) -> int | None:
        """WIN, DRAW or LOSS for the seat, or None if the time ran out."""
        try:
            return self._solve(self._duel(position), time_left, _DEEPEST)
        except _OutOfTime:
            return None

    def _duel(self, position: Position) -> _Duel:
        hand, _, defender, table, unbeaten, ranks, room, taken, passed, showable = position
        view = self._view
        attacking = defender != view.seat
        attack, defence = (hand, self._other_hand) if attacking else (self._other_hand, hand)
        talon = mask([view.trump_card], view.trumps) if view.talon else 0
        unbeaten = 0 if taken else unbeaten
        duel = _Duel(
            attacking, attack, defence, talon, showable, room, table, unbeaten, ranks, taken
        )
        return self._closed(duel) if passed else duel

    def _solve(self, duel: _Duel, time_left: TimeLeft, depth: int) -> int:
        outcomes = self._outcomes
        if (known := outcomes.get(duel)) is not None:
            return known
        if not (duel.table or (duel.attack and duel.defence)):
            return self._ending(duel)
        self._visits += 1
        if not depth or (not self._visits % _DUELS_A_STEP and time_left() <= 0):
            raise _OutOfTime
        side = WIN if duel.attacking != bool(duel.unbeaten) else LOSS  # what the mover hopes for
        best = -side
        outcomes[duel] = DRAW  # transfers can lead back here, and going round for ever is a draw
        try:
            for after in self._defences(duel) if duel.unbeaten else self._attacks(duel):
                outcome = self._solve(after, time_left, depth - 1)
                if outcome != -side:
                    best = outcome
                if best == side or (self._naive and side == LOSS):
                    break
        except _OutOfTime:
            del outcomes[duel]
            raise
        outcomes[duel] = best
        return best

    def _attacks(self, duel: _Duel) -> Iterator[_Duel]:
        attacking, attack, defence, talon, showable, room, table, _, ranks, taken = duel
        fitting = attack & ranks if table else attack
        for card in cheapest_first(fitting) if room else ():
            bit = BIT[card]
            yield _Duel(
                attacking, attack ^ bit, defence, talon, showable, room - 1,
                table | bit, 0 if taken else bit, ranks | SAME_RANK[card], taken,
            )  # fmt: skip
        if table:
            yield self._closed(duel)

    def _defences(self, duel: _Duel) -> Iterator[_Duel]:
        attacking, attack, defence, talon, showable, room, table, unbeaten, ranks, _ = duel
        target = unbeaten.bit_length()
        for card in cheapest_first(defence & COVERS[target]):
            bit = BIT[card]
            yield _Duel(
                attacking, attack, defence ^ bit, talon, showable, room,
                table | bit, unbeaten ^ BIT[target], ranks | SAME_RANK[card],
            )  # fmt: skip
        yield _Duel(attacking, attack, defence, talon, showable, room, table, 0, ranks, True)
        if self._rules.transfer and table == unbeaten:
            yield from self._transfers(duel)

    def _transfers(self, duel: _Duel) -> Iterator[_Duel]:
        attacking, attack, defence, talon, showable, _, table, _, ranks, _ = duel
        room = self._limit(attack, attack | defence | talon | table) - table.bit_count()
        for card in cheapest_first(defence & ranks) if room > 0 else ():
            laid = table | BIT[card]
            yield _Duel(
                not attacking, defence & ~laid, attack, talon, showable, room - 1,
                laid, laid, ranks,
            )  # fmt: skip
        for card in cheapest_first(defence & ranks & showable) if room >= 0 else ():
            yield _Duel(
                not attacking, defence, attack, talon, showable ^ BIT[card], room,
                table, table, ranks,
            )  # fmt: skip

    def _closed(self, duel: _Duel) -> _Duel:
        """The start of the next bout."""
        attacking, attack, defence, talon, showable, _, table, _, _, taken = duel
        if taken:
            defence |= table
        if talon and attack.bit_count() < HAND_SIZE:
            attack, talon = attack | talon, 0
        elif talon and defence.bit_count() < HAND_SIZE:
            defence, talon = defence | talon, 0
        if not taken:
            attacking, attack, defence = not attacking, defence, attack
        room = self._limit(defence, attack | defence | talon)
        return _Duel(attacking, attack, defence, talon, showable, room)

    def _limit(self, defence: int, in_play: int) -> int:
        return min(defence.bit_count(), self._most[in_play.bit_count() < self._rules.deck])

    def _ending(self, duel: _Duel) -> int:
        if self._rules.draw and not duel.attack and not duel.defence:
            return DRAW
        # With both hands empty, the seat due to lead has just defended, and so emptied last.
        leader_is_fool = not duel.defence
        return LOSS if leader_is_fool == duel.attacking else WIN
