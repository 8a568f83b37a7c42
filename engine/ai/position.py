"""The bout as it would be after a move, in the form that a search uses."""

from typing import NamedTuple

from engine.ai.masks import TRUMPS, mask, of_same_rank
from engine.moves import Attack, Beat, Move, Pass, Show, Take, Transfer
from engine.rules import Rules
from engine.state import FIRST_BOUT_LIMIT
from engine.turns import turn_order
from engine.view import View


class Position(NamedTuple):
    """The part of a position that the moving seat can see. Sets of cards are masks."""

    hand: int
    lead: int  # see `engine.turns`
    defender: int
    table: int
    unbeaten: int
    ranks: int  # every card that may be thrown in
    room: int  # for more attack cards
    taken: bool
    passed: bool
    showable: int  # the trumps that may still serve for a show


def position_after(move: Move, view: View) -> Position:
    lead, defender, limit = view.lead, view.defender, view.limit
    table, unbeaten, attacks = set(view.table_cards), set(view.unbeaten), len(view.table)
    match move:
        case Beat(target=target, card=card):
            table.add(card)
            unbeaten.remove(target)
        case Attack(cards=(card,)) | Transfer(card=card):
            table.add(card)
            unbeaten.add(card)
            attacks += 1
    if isinstance(move, Transfer | Show):
        roles = turn_order(view.rules, len(view.hand_sizes), view.playing)
        lead = roles[lead].defence
        defender = roles[lead].defender
        limit = min(view.hand_sizes[defender], most_attacks(view.rules, bool(view.discarded)))
    shown = view.shown | {move.card} if isinstance(move, Show) else view.shown
    return Position(
        hand=mask(set(view.hand) - table, view.trumps),
        lead=lead,
        defender=defender,
        table=mask(table, view.trumps),
        unbeaten=mask(unbeaten, view.trumps),
        ranks=of_same_rank(mask(table, view.trumps)),
        room=limit - attacks,
        taken=view.taken or isinstance(move, Take),
        passed=isinstance(move, Pass),
        showable=TRUMPS ^ mask(shown, view.trumps) if view.rules.show else 0,
    )


def most_attacks(rules: Rules, discarded: bool) -> int:
    """The limit of a bout against a defender with cards to spare."""
    return FIRST_BOUT_LIMIT if rules.first_five and not discarded else rules.limit or rules.deck
