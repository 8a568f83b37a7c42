"""The bout as it would be after a move, in the form that a search uses."""

from typing import NamedTuple

from engine.ai.masks import NUMBERS, SAME_RANK, mask
from engine.moves import Attack, Beat, Move, Pass, Take, Transfer
from engine.rules import Rules
from engine.state import FIRST_BOUT_LIMIT
from engine.view import View


class Position(NamedTuple):
    """The part of a position that the moving seat can see. Sets of cards are masks."""

    hand: int
    defender: int
    table: int
    unbeaten: int
    ranks: int  # every card that may be thrown in
    room: int  # for more attack cards
    taken: bool
    passed: bool


def position_after(move: Move, view: View) -> Position:
    defender, limit = view.defender, view.limit
    table, unbeaten, attacks = set(view.table_cards), set(view.unbeaten), len(view.table)
    match move:
        case Beat(target=target, card=card):
            table.add(card)
            unbeaten.remove(target)
        case Attack(cards=(card,)) | Transfer(card=card):
            table.add(card)
            unbeaten.add(card)
            attacks += 1
    if isinstance(move, Transfer):
        defender = left_of(defender, view.playing)
        limit = min(view.hand_sizes[defender], most_attacks(view.rules, bool(view.discarded)))
    return Position(
        hand=mask(set(view.hand) - table, view.trumps),
        defender=defender,
        table=mask(table, view.trumps),
        unbeaten=mask(unbeaten, view.trumps),
        ranks=sum({SAME_RANK[NUMBERS[view.trumps][card]] for card in table}),
        room=limit - attacks,
        taken=view.taken or isinstance(move, Take),
        passed=isinstance(move, Pass),
    )


def most_attacks(rules: Rules, discarded: bool) -> int:
    """The limit of a bout against a defender with cards to spare."""
    return FIRST_BOUT_LIMIT if rules.first_five and not discarded else rules.limit or rules.deck


def left_of(seat: int, playing: tuple[int, ...]) -> int:
    return next((other for other in playing if other > seat), playing[0])
