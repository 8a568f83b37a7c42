"""A hint: the move that `hard` would make, and one true thing that speaks for it."""

from random import Random

from engine.ai.budget import TimeLeft, share
from engine.ai.cheating import honest_moves
from engine.ai.search import hard_move
from engine.cards import Card, full_deck
from engine.coach.advice import Advice, Why
from engine.coach.certainty import solved
from engine.moves import Attack, Beat, Move, Show, Take, Transfer
from engine.view import View

_SEARCH_SHARE = 0.6  # of a hint's time; the rest is for proving a win


def hint(view: View, rng: Random, time_left: TimeLeft) -> Advice:
    """It is never a cheat, and uses only what the seat can see."""
    move = hard_move(view, rng, share(time_left, _SEARCH_SHARE))
    has_choice = len(honest_moves(view)) > 1
    if has_choice and solved(view, [move], time_left).get(move) == 1:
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
    return Why.KEEPS_CARDS if len(honest_moves(view)) > 1 else Why.NOTHING_FITS


def _why_attack(card: Card, view: View) -> Why:
    others = set(full_deck(view.rules.deck)) - {*view.hand, *view.table_cards, *view.discard_pile}
    if not view.taken and not any(other.beats(card, view.trumps) for other in others):
        return Why.UNBEATABLE
    if view.table:
        return Why.SHEDS_A_CARD
    if card.suit != view.trumps and sum(own.rank == card.rank for own in view.hand) > 1:
        return Why.PAIR
    return Why.WEAKEST if _is_lowest(card, list(view.hand), view) else Why.PLAYED_OUT


def _why_cover(target: Card, card: Card, view: View) -> Why:
    covers = _covers(target, view)
    if _is_lowest(card, covers, view):
        return Why.CHEAPEST_COVER if card.suit == target.suit else Why.ONLY_A_TRUMP
    on_table = any(card.rank == laid.rank for laid in view.table_cards)
    return Why.NO_NEW_RANK if on_table else Why.PLAYED_OUT


def _why_take(view: View) -> Why:
    covers = [_covers(target, view) for target in view.unbeaten]
    if not all(covers):
        return Why.CANNOT_BEAT
    costs_a_trump = any(all(card.suit == view.trumps for card in each) for each in covers)
    return Why.SAVES_TRUMPS if costs_a_trump else Why.PLAYED_OUT


def _covers(target: Card, view: View) -> list[Card]:
    return [card for card in view.hand if card.beats(target, view.trumps)]


def _is_lowest(card: Card, among: list[Card], view: View) -> bool:
    def height(card: Card) -> tuple[bool, int]:
        return card.suit == view.trumps, card.rank

    return height(card) == min(map(height, among))
