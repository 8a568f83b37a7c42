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


def blocking_leads(view: View) -> list[Move]:
    """Several cards can leave no room to transfer. Otherwise one at a time is as good."""
    return leads_of_several(view) if view.rules.transfer else []


def leads_of_several(view: View) -> list[Move]:
    if view.table or not view.seat:
        return []
    ranks = sorted({card.rank for card in view.hand})
    sets = ([card for card in view.hand if card.rank == rank] for rank in ranks)
    sizes = range(2, view.limit + 1)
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


def cost_of(move: Move, view: View) -> tuple[int, int]:
    """Sorts moves from the cheapest card. A take or a pass comes last."""
    return height(card, view) if (card := card_of(move)) else (2, 0)
