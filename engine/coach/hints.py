"""A hint: the move that `hard` would make, and one true reason for it."""

from collections.abc import Iterable
from functools import partial
from random import Random

from engine.ai.budget import TimeLeft, share
from engine.ai.cheating import honest_moves
from engine.ai.search import hard_move
from engine.cards import Card, full_deck
from engine.coach.advice import Advice, Why
from engine.coach.certainty import is_certain, solved
from engine.moves import Attack, Beat, Move, Pass, Show, Take, Transfer
from engine.view import View

_SEARCH_SHARE = 0.6  # of a hint's time; the rest is for proving a win


def has_to_choose(view: View) -> bool:
    """Whether the seat is to lead, to defend, or to add a card or pass. A hint needs that."""
    return view.must_move == view.seat or any(isinstance(m, Pass) for m in view.legal_moves)


def hint(view: View, rng: Random, time_left: TimeLeft) -> Advice:
    """The move is never a cheat, and is chosen only from what the seat can see."""
    move = hard_move(view, rng, share(time_left, _SEARCH_SHARE))
    has_choice = len(honest_moves(view)) > 1
    if has_choice and is_certain(view) and solved(view, [move], time_left).get(move) == 1:
        return Advice(move, Why.SURE_WIN)
    return Advice(move, why(move, view))


def why(move: Move, view: View) -> Why:
    match move:
        case Attack(cards=(card, *_)):
            return _why_attack(card, view)
        case Beat(target=target, card=card):
            return _why_cover(target, card, view)
        case Transfer():
            return Why.HANDS_ON
        case Show():
            return Why.KEEPS_THE_TRUMP
        case Take():
            return _why_take(view)
    return _why_pass(view)


def _why_attack(card: Card, view: View) -> Why:
    others = set(full_deck(view.rules.deck)) - {*view.hand, *view.table_cards, *view.discard_pile}
    if not view.taken and not any(other.beats(card, view.trumps) for other in others):
        return Why.UNBEATABLE
    if view.table:
        return Why.SHEDS_A_CARD
    if len(view.hand) == 1:
        return Why.LAST_CARD
    plain_ranks = [own.rank for own in view.hand if own.suit != view.trumps]
    if card.suit != view.trumps and plain_ranks.count(card.rank) > 1 and view.limit > 1:
        return Why.PAIR
    heights = [_height(view, own) for own in view.hand]
    return Why.WEAKEST if _height(view, card) == min(heights) < max(heights) else Why.PLAYED_OUT


def _why_cover(target: Card, card: Card, view: View) -> Why:
    if card == _cheapest_cover(target, view.hand, view):
        return Why.CHEAPEST_COVER if card.suit == target.suit else Why.ONLY_A_TRUMP
    on_table = any(card.rank == laid.rank for laid in view.table_cards)
    return Why.NO_NEW_RANK if on_table and len(view.table) < view.limit else Why.PLAYED_OUT


def _why_take(view: View) -> Why:
    """Tries the cheapest defence, to see whether it fails or would cost a trump."""
    left = set(view.hand)
    for target in sorted(view.unbeaten, key=partial(_height, view), reverse=True):
        if not (cover := _cheapest_cover(target, left, view)):
            return Why.CANNOT_BEAT
        left.remove(cover)
    costs_a_trump = any(card.suit == view.trumps for card in set(view.hand) - left)
    return Why.SAVES_TRUMPS if costs_a_trump else Why.PLAYED_OUT


def _why_pass(view: View) -> Why:
    if len(honest_moves(view)) > 1:
        return Why.KEEPS_CARDS
    ranks = {card.rank for card in view.table_cards}
    return Why.NO_ROOM if any(card.rank in ranks for card in view.hand) else Why.NOTHING_FITS


def _cheapest_cover(target: Card, cards: Iterable[Card], view: View) -> Card | None:
    covers = (card for card in cards if card.beats(target, view.trumps))
    return min(covers, key=partial(_height, view), default=None)


def _height(view: View, card: Card) -> tuple[bool, int]:
    return card.suit == view.trumps, card.rank
