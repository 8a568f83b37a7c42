"""The moves that a computer chooses among."""

from itertools import combinations

from engine.ai.cheating import honest_moves
from engine.ai.masks import NUMBERS
from engine.cards import Card
from engine.moves import Attack, Beat, Move, Show, Transfer
from engine.view import View


def sensible_moves(view: View, target: Card | None = None) -> list[Move]:
    """The honest moves, covering only `target`, or the dearest open card: the others can wait."""
    target = target or min(view.unbeaten, key=NUMBERS[view.trumps].__getitem__, default=None)
    return [m for m in honest_moves(view) if not isinstance(m, Beat) or m.target == target]


def leads_of_several(view: View) -> list[Move]:
    """They can leave the defender no room to transfer. Otherwise one card at a time is as good."""
    if view.table or not view.rules.transfer or not view.seat:
        return []
    ranks = sorted({card.rank for card in view.hand})
    sets = ([card for card in view.hand if card.rank == rank] for rank in ranks)
    sizes = range(2, min(view.limit, 3) + 1)
    return [Attack(view.seat, led) for same in sets for n in sizes for led in combinations(same, n)]


def card_of(move: Move) -> Card | None:
    """The card that a move plays from the hand; the first, if there are several."""
    match move:
        case Attack(cards=(card, *_)) | Beat(card=card) | Transfer(card=card) | Show(card=card):
            return card
    return None


def height(card: Card, view: View) -> tuple[bool, int]:
    """Sorts cards from the cheapest, with trumps above all others."""
    return card.suit == view.trumps, card.rank
