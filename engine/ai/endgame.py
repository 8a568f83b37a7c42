"""The end of a game between two, searched to the last card.

Once the talon holds no more than the shown trump, every card that a seat has not seen is in the
other hand, and nothing is left to guess. The search takes each of the two to move when the game
awaits them. The last two of a team game are opponents, and take turns as any two do.
"""

from collections.abc import Mapping

from engine.ai.budget import TimeLeft, share
from engine.ai.masks import BIT, COVERS, SAME_RANK, cheapest_first, mask, of_same_rank
from engine.ai.memory import recall
from engine.ai.position import Position, most_attacks
from engine.moves import Move
from engine.rules import HAND_SIZE, Rules
from engine.view import View

LOSS, DRAW, WIN = -1, 0, 1

_DEFENCES_A_STEP = 32


class _OutOfTime(Exception):
    pass


def is_endgame(view: View) -> bool:
    return len(view.playing) == 2 and view.talon <= 1


class Solver:
    """Finds how an endgame ends: against the best play, or if `naive`, the cheapest cards."""

    def __init__(self, view: View, *, naive: bool = False) -> None:
        self._duels = {goal: Duel(view.rules, 1 - goal if naive else None) for goal in (WIN, DRAW)}
        self._view = view
        self._other_hand = recall(view).other_hand

    def look_from(self, view: View) -> None:
        """Turn to either seat's view of another position of the game, keeping what was found."""
        if view is not self._view:
            self._view, self._other_hand = view, recall(view).other_hand

    def outcome(self, position: Position, time_left: TimeLeft) -> int | None:
        """WIN, DRAW or LOSS for the seat, or None if the time ran out."""
        for goal in (WIN, DRAW):
            if (reached := self.reaches(goal, position, time_left)) is not False:
                return goal if reached else None
        return LOSS

    def best(self, choices: Mapping[Move, Position], time_left: TimeLeft) -> list[Move]:
        """The first move that wins; else those not shown to lose; else all, in their order."""
        for goal in (WIN, DRAW):
            hopeful = []
            for tried, (move, position) in enumerate(choices.items()):
                # The likelier moves come first and get more time, but no one move may use it all.
                part = share(time_left, 2 / (len(choices) - tried + 1))
                reached = self.reaches(goal, position, part)
                if reached and goal == WIN:
                    return [move]
                if reached is not False:
                    hopeful.append(move)
            if hopeful:
                return hopeful
        return list(choices)

    def reaches(self, goal: int, position: Position, time_left: TimeLeft) -> bool | None:
        """Whether the seat is sure of `goal` or better. None if the time ran out."""
        if time_left() <= 0:
            return None
        hand, other, duel = position.hand, self._other_hand, self._duels[goal]
        view = self._view
        talon = mask([view.trump_card], view.trumps) if view.talon else 0
        if position.defender != view.seat:
            return duel.solve(goal, hand, other, talon, position, time_left)
        lost = duel.solve(1 - goal, other, hand, talon, position, time_left)
        return None if lost is None else not lost


class Duel:
    """The search itself, on bare masks. Each step answers: is the attacker sure of `goal`?

    A goal is WIN or DRAW, and one side reaches `goal` exactly when the other misses `1 - goal`.
    The side whose goal is `careless` tries only its cheapest move.
    """

    def __init__(self, rules: Rules, careless: int | None = None) -> None:
        self._rules, self._careless = rules, careless
        self._most = [most_attacks(rules, discarded) for discarded in (False, True)]
        self._known: dict[tuple[int, int, int, int, int], bool] = {}
        self._defences = 0
        self._time_left: TimeLeft

    def solve(
        self, goal: int, attack: int, defence: int, talon: int, bout: Position, time_left: TimeLeft
    ) -> bool | None:
        """The answer for a bout in any state, or None if the time ran out."""
        *_, table, unbeaten, ranks, room, taken, passed, showable = bout
        self._time_left, room = time_left, 0 if passed else room
        try:
            if taken:
                fitting = attack & ranks
                return self._give(goal, attack, defence | table, talon, showable, fitting, room)
            if not table:
                return self._lead(goal, attack, defence, talon, showable)
            return self._fight(goal, attack, defence, talon, showable, table, unbeaten, ranks, room)
        except (_OutOfTime, RecursionError):  # transfers allow lines of thousands of moves
            return None

    def _lead(self, goal: int, attack: int, defence: int, talon: int, showable: int) -> bool:
        if not (attack and defence):
            # With both hands empty, the seat due to lead has just defended, and so emptied last.
            return not attack and (bool(defence) or (goal == DRAW and self._rules.draw))
        known, key = self._known, (goal, attack, defence, talon, showable)
        if (reached := known.get(key)) is not None:
            return reached
        known[key] = goal == DRAW  # transfers can lead back here, and going round is a draw
        room = self._limit(defence, attack | defence | talon) - 1
        cards, reached = attack, False
        try:
            while cards and not reached:
                card = cards.bit_length()
                bit = BIT[card]
                cards = 0 if goal == self._careless else cards ^ bit
                reached = self._fight(
                    goal, attack ^ bit, defence, talon, showable, bit, bit, SAME_RANK[card], room
                )
            if self._rules.transfer and not reached and goal != self._careless:
                reached = self._lead_several(goal, attack, defence, talon, showable, room + 1)
        except (_OutOfTime, RecursionError):
            del known[key]
            raise
        known[key] = reached
        return reached

    def _lead_several(
        self, goal: int, attack: int, defence: int, talon: int, showable: int, limit: int
    ) -> bool:
        """Of a rank that the defender could transfer with. Any other is as well led singly."""
        cards = attack & of_same_rank(defence)
        while cards:
            ranks = SAME_RANK[cards.bit_length()]
            led = same = cards & ranks
            cards ^= same
            while led:
                room = limit - led.bit_count()
                if 0 <= room < limit - 1 and self._fight(
                    goal, attack ^ led, defence, talon, showable, led, led, ranks, room
                ):
                    return True
                led = led - 1 & same
        return False

    def _fight(
        self, goal: int, attack: int, defence: int, talon: int, showable: int,
        table: int, unbeaten: int, ranks: int, room: int,
    ) -> bool:  # fmt: skip
        """The defender answers an unbeaten card; if there is none, the attacker adds or passes."""
        if not unbeaten:
            cards = attack & ranks if room else 0
            while cards:
                bit = BIT[cards.bit_length()]
                cards ^= bit
                reached = self._fight(
                    goal, attack ^ bit, defence, talon, showable, table | bit, bit, ranks, room - 1
                )
                if reached or goal == self._careless:
                    return reached
            if talon:
                attack, defence, talon = _refilled(attack, defence, talon)
            return not self._lead(1 - goal, defence, attack, talon, showable)

        self._defences += 1
        if not self._defences % _DEFENCES_A_STEP and self._time_left() <= 0:
            raise _OutOfTime
        careless, target = 1 - goal == self._careless, unbeaten.bit_length()
        cards, others = defence & COVERS[target], unbeaten ^ BIT[target]
        while cards:
            card = cards.bit_length()
            bit = BIT[card]
            cards ^= bit
            reached = self._fight(
                goal, attack, defence ^ bit, talon, showable,
                table | bit, others, ranks | SAME_RANK[card], room,
            )  # fmt: skip
            if not reached or careless:
                return reached
        may_hand_on = table == unbeaten and self._rules.transfer and not careless
        if may_hand_on and self._hand_on(1 - goal, defence, attack, talon, showable, table, ranks):
            return False
        return self._give(goal, attack, defence | table, talon, showable, attack & ranks, room)

    def _give(
        self, goal: int, attack: int, defence: int, talon: int, showable: int, cards: int, room: int
    ) -> bool:
        """The defender has taken the table, and the attacker may add any of `cards`."""
        while cards and room:
            bit = BIT[cards.bit_length()]
            cards ^= bit
            reached = self._give(
                goal, attack ^ bit, defence | bit, talon, showable, cards, room - 1
            )
            if reached or goal == self._careless:
                return reached
        if talon:
            attack, defence, talon = _refilled(attack, defence, talon)
        return self._lead(goal, attack, defence, talon, showable)

    def _hand_on(
        self, goal: int, hand: int, other: int, talon: int, showable: int, table: int, ranks: int
    ) -> bool:
        """Whether the defender, who holds `hand`, reaches `goal` by a transfer or a show."""
        room = self._limit(other, hand | other | talon | table) - table.bit_count()
        for card in cheapest_first(hand & ranks if room > 0 else 0):
            laid = table | BIT[card]
            if self._fight(goal, hand & ~laid, other, talon, showable, laid, laid, ranks, room - 1):
                return True
        trump = hand & ranks & showable if room >= 0 else 0
        return bool(trump) and self._fight(
            goal, hand, other, talon, showable ^ trump, table, table, ranks, room
        )

    def _limit(self, defence: int, in_play: int) -> int:
        held, most = defence.bit_count(), self._most[in_play.bit_count() < self._rules.deck]
        return held if held < most else most


def _refilled(attack: int, defence: int, talon: int) -> tuple[int, int, int]:
    if attack.bit_count() < HAND_SIZE:
        return attack | talon, defence, 0
    if defence.bit_count() < HAND_SIZE:
        return attack, defence | talon, 0
    return attack, defence, talon
