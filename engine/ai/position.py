"""The bout as it would be after a move, in the form that the network and the solver use."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.ai.masks import TRUMPS, mask, of_same_rank
from engine.moves import Attack, Beat, Move, Pass, Show, Take, Transfer
from engine.rules import Rules
from engine.state import FIRST_BOUT_LIMIT
from engine.turns import turn_order
from engine.view import View


class Position(NamedTuple):
    """What the moving seat sees, before the bout closes. Sets of cards and of seats are masks."""

    hand: int
    lead: int  # see `engine.turns`
    attacker: int
    attackers: int
    defender: int
    table: int
    unbeaten: int
    ranks: int  # every card that may be thrown in
    room: int  # for more attack cards
    taken: bool
    passed: bool
    showable: int  # the trumps that may still serve for a show


def position_after(move: Move, view: View) -> Position:
    order = turn_order(view.rules, len(view.hand_sizes), view.playing)
    roles, limit, shown = order[view.lead], view.limit, view.shown
    table, unbeaten, attacks = set(view.table_cards), set(view.unbeaten), len(view.table)
    match move:
        case Beat(target=target, card=card):
            table.add(card)
            unbeaten.remove(target)
        case Show(card=card):
            shown |= {card}
        case Attack() | Transfer():
            laid = move.cards if isinstance(move, Attack) else (move.card,)
            table.update(laid)
            unbeaten.update(laid)
            attacks += len(laid)
    if isinstance(move, Transfer | Show):
        roles = order[roles.defence]
        limit = min(view.hand_sizes[roles.defender], most_attacks(view.rules, bool(view.discarded)))
    return Position(
        hand=mask(set(view.hand) - table, view.trumps),
        lead=roles.lead,
        attacker=roles.attacker,
        attackers=seat_mask(roles.attackers),
        defender=roles.defender,
        table=mask(table, view.trumps),
        unbeaten=mask(unbeaten, view.trumps),
        ranks=of_same_rank(mask(table, view.trumps)),
        room=limit - attacks,
        taken=view.taken or isinstance(move, Take),
        passed=isinstance(move, Pass),
        showable=TRUMPS ^ mask(shown, view.trumps) if view.rules.show else 0,
    )


def seat_mask(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in seats)


def most_attacks(rules: Rules, discarded: bool) -> int:
    """The limit of a bout against a defender with cards to spare."""
    return FIRST_BOUT_LIMIT if rules.first_five and not discarded else rules.limit or rules.deck
