"""The baselines and `easy`: players who go by habit. None of them cheats."""

from random import Random

from engine.ai.cheating import honest_moves
from engine.ai.choices import card_of, height, sensible_moves
from engine.cards import ACE, Card
from engine.moves import Attack, Beat, Move, Show, Transfer
from engine.view import View

_OVERSIGHT_CHANCE = 0.2
_SLIP_CHANCE = 0.2
_WIDEST_SLIP = 3  # ranks


def random_move(view: View, rng: Random) -> Move:
    """The baseline that makes any move, each as likely as the next."""
    return rng.choice(honest_moves(view))


def greedy_move(view: View) -> Move:
    """The baseline that lays its lowest card, trumps above all others.

    It takes only when it cannot beat, never transfers, and throws in no trump while the talon
    lasts.
    """
    moves = honest_moves(view)
    return next((move for move, _ in _lays(moves, view)), moves[-1])


def easy_move(view: View, rng: Random) -> Move:
    """A beginner: lays the lowest card, remembers nothing, and takes only when it cannot beat.

    Now and then it overlooks a throw-in or a transfer, or picks a plain card just above its lowest.
    """
    moves, attentive = sensible_moves(view), rng.random() >= _OVERSIGHT_CHANCE
    transfers = _lowest_first([m for m in moves if isinstance(m, Transfer | Show)], view)
    if transfers and attentive:
        return transfers[0][0]
    lays = _lays(moves, view)
    if not lays or (view.table and view.seat != view.defender and not attentive):
        return moves[-1]
    (move, lowest), (slip, second) = lays[0], lays[:2][-1]
    if view.taken and view.talon and lowest.rank == ACE:
        return moves[-1]
    is_near = second.suit != view.trumps and second.rank <= min(lowest.rank + _WIDEST_SLIP, ACE - 1)
    return slip if is_near and rng.random() < _SLIP_CHANCE else move


def _lays(moves: list[Move], view: View) -> list[tuple[Move, Card]]:
    spared = view.trumps if view.table and view.talon else None
    return [
        (move, card)
        for move, card in _lowest_first(moves, view)
        if isinstance(move, Beat) or (isinstance(move, Attack) and card.suit != spared)
    ]


def _lowest_first(moves: list[Move], view: View) -> list[tuple[Move, Card]]:
    with_cards = [(move, card) for move in moves if (card := card_of(move))]
    return sorted(with_cards, key=lambda pair: height(pair[1], view))
