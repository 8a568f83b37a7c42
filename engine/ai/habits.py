"""Players who go by rules of thumb, with no memory and no search. None of them cheats."""

from random import Random

from engine.ai.cheating import honest_moves
from engine.cards import Card
from engine.moves import Attack, Beat, Move, Pass, Take, Transfer
from engine.view import View

_SLIP_CHANCE = 0.3


def random_move(view: View, rng: Random) -> Move:
    """The baseline that makes any move, each as likely as the next."""
    return rng.choice(honest_moves(view))


def greedy_move(view: View) -> Move:
    """The baseline that lays its lowest card, trumps above all others.

    It takes only when it cannot beat, never transfers, and throws in no trump while the talon
    lasts.
    """
    moves = honest_moves(view)
    saving_trumps = bool(view.table and view.talon)
    lays = [
        move
        for move in moves
        if isinstance(move, Beat)
        or (isinstance(move, Attack) and not (saving_trumps and _card(move).suit == view.trumps))
    ]
    return min(lays, key=lambda move: _height(_card(move), view), default=moves[-1])


def easy_move(view: View, rng: Random) -> Move:
    """A beginner: mostly the lowest card, but now and then any card that fits."""
    lays = [move for move in honest_moves(view) if not isinstance(move, Take | Pass)]
    return rng.choice(lays) if lays and rng.random() < _SLIP_CHANCE else greedy_move(view)


def normal_move(view: View) -> Move:
    return greedy_move(view)


def _height(card: Card, view: View) -> tuple[bool, int]:
    return card.suit == view.trumps, card.rank


def _card(move: Attack | Beat | Transfer) -> Card:
    return move.cards[0] if isinstance(move, Attack) else move.card
