"""Why a move is good: the most telling fact about it that the seat can be sure of.

The network gives only chances. A reason is looked for afterwards, and is true of the position.
"""

from collections.abc import Iterable, Mapping

from engine.ai.choices import card_of, height
from engine.ai.memory import whereabouts
from engine.cards import Card, full_deck
from engine.coach.advice import Why
from engine.moves import Attack, Beat, Move, Pass, Show, Take, Transfer
from engine.view import View

_QUEEN = 12


def why(move: Move, view: View) -> Why:
    match move:
        case Attack(cards=(card,)):
            return _first(_for_attack(card, view))
        case Attack():
            left = view.hand_sizes[view.next_defender or 0]
            left -= len(move.cards) * (view.next_defender == view.seat)
            return _first({Why.NO_TRANSFER: left + view.rules.show <= len(move.cards)})
        case Beat(target=target, card=card):
            return _first(_for_cover(target, card, view))
        case Transfer():
            return Why.HANDS_ON
        case Show():
            return Why.KEEPS_THE_TRUMP
        case Take():
            return _first(_for_take(view))
    return _first(_for_pass(view))


def why_rather(better: Move, played: Move, view: View) -> Why:
    """The reason to prefer one move to another."""
    card, spent = card_of(better), card_of(played)
    if spent and spent.suit == view.trumps and not isinstance(played, Show):
        if card and card.suit != view.trumps:
            return Why.NO_TRUMP_NEEDED
        if card and card < spent and type(better) is type(played):
            return Why.LOWER_TRUMP
    if isinstance(played, Take) and isinstance(better, Beat) and _cheapest_defence(view):
        return Why.CAN_BEAT
    return why(better, view)


def _first(facts: Mapping[Why, object]) -> Why:
    return next((reason for reason, holds in facts.items() if holds), Why.EXPERIENCE)


def _for_attack(card: Card, view: View) -> Mapping[Why, object]:
    kept, plain = set(view.hand) - {card}, card.suit != view.trumps
    defence = _may_hold(view, [view.defender])
    covers = [c for c in defence if c.beats(card, view.trumps)]
    may_transfer = view.rules.transfer and _is_paired(card, defence)
    weaker = [own for own in kept if height(own, view) < height(card, view)]
    mates = [own for own in kept if own.rank == card.rank and view.limit > 1]
    return {
        Why.UNBEATABLE: not view.taken and not covers,
        Why.SHEDS_A_CARD: view.table,
        Why.LAST_CARD: not kept,
        Why.PAIR: any(own.suit != view.trumps for own in mates),
        Why.WEAKEST: not weaker and any(height(own, view) > height(card, view) for own in kept),
        Why.DRAWS_A_TRUMP: plain
        and not may_transfer
        and all(c.suit == view.trumps for c in covers),
        Why.KEEPS_A_PAIR: weaker and all(_is_paired(own, kept) for own in weaker),
        Why.SUIT_STAYS_COVERED: plain and any(own.suit == card.suit and own > card for own in kept),
        Why.READY_TO_FOLLOW: view.limit > 1
        and any(c.suit == card.suit and _is_paired(c, kept) for c in covers),
        Why.NO_TRUMP_NEEDED: plain and any(own.suit == view.trumps for own in kept),
    }


def _for_cover(target: Card, card: Card, view: View) -> Mapping[Why, object]:
    cheapest = _cheapest_cover(target, view.hand, view)
    assert cheapest
    has_room, held = len(view.table) < view.limit, whereabouts(view)
    waiting = [other for other, seat in held.items() if seat in view.attackers]
    return {
        Why.CHEAPEST_COVER: card == cheapest and card.suit == target.suit,
        Why.ONLY_A_TRUMP: card == cheapest,
        Why.NO_NEW_RANK: has_room and _is_paired(card, view.table_cards),
        Why.SAFE_RANK: has_room and not _is_paired(card, _may_hold(view, view.attackers)),
        Why.RANK_IS_WAITING: has_room and _is_paired(cheapest, waiting),
        Why.KEEPS_A_PAIR: _is_paired(cheapest, set(view.hand) - {card}),
    }


def _for_take(view: View) -> Mapping[Why, object]:
    defence = _cheapest_defence(view)
    return {
        Why.CANNOT_BEAT: not defence,
        Why.SAVES_TRUMPS: any(card.suit == view.trumps for card in defence),
        Why.GAINS_A_TRUMP: any(card.suit == view.trumps for card in view.table_cards),
        Why.MAKES_A_PAIR: any(_is_paired(card, view.hand) for card in view.table_cards),
        Why.SAVES_HIGH_CARDS: any(card.rank >= _QUEEN for card in defence)
        and all(card.suit != view.trumps for card in view.hand),
    }


def _for_pass(view: View) -> Mapping[Why, object]:
    fitting = [card for card in view.hand if _is_paired(card, view.table_cards)]
    return {
        Why.NOTHING_FITS: not fitting,
        Why.NO_ROOM: all(isinstance(m, Pass) or not view.is_fair(m) for m in view.legal_moves),
        Why.ONLY_TRUMPS_FIT: all(card.suit == view.trumps for card in fitting),
        Why.KEEPS_CARDS: True,
    }


def _may_hold(view: View, seats: Iterable[int]) -> set[Card]:
    """The cards that cannot be ruled out of these hands."""
    held, possible = whereabouts(view), set[Card]()
    seen = {*held, *view.hand, *view.table_cards, *view.discard_pile, view.trump_card}
    for seat in seats:
        known = {card for card, holder in held.items() if holder == seat}
        has_more = len(known) < view.hand_sizes[seat]
        possible |= known | (set(full_deck(view.rules.deck)) - seen if has_more else set())
    return possible


def _is_paired(card: Card, others: Iterable[Card]) -> bool:
    return any(other.rank == card.rank and other != card for other in others)


def _cheapest_defence(view: View) -> list[Card]:
    """A cover for each open card, or nothing if they cannot all be beaten."""
    spent: list[Card] = []
    for target in sorted(view.unbeaten, key=lambda card: height(card, view), reverse=True):
        if not (cover := _cheapest_cover(target, set(view.hand) - set(spent), view)):
            return []
        spent.append(cover)
    return spent


def _cheapest_cover(target: Card, cards: Iterable[Card], view: View) -> Card | None:
    covers = (card for card in cards if card.beats(target, view.trumps))
    return min(covers, key=lambda card: height(card, view), default=None)
