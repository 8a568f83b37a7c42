"""Players who go by rules of thumb, with no memory and no search. None of them cheats."""

from collections import Counter
from random import Random

from engine.ai.cheating import honest_moves
from engine.cards import Card
from engine.moves import Attack, Beat, Move, Pass, Show, Take, Transfer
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
    """A steady player: like `greedy`, but leads pairs, transfers, and gives up in good time."""
    moves = sensible_moves(view)
    if not view.table:
        return _lead(view)
    for move in moves:
        # Transfers are listed before shows, and are better: they also get rid of a card.
        if isinstance(move, Show) or (isinstance(move, Transfer) and move.card.suit != view.trumps):
            return move
    if isinstance(moves[-1], Take):
        return _defence(view) or moves[-1]
    return greedy_move(view)


def sensible_moves(view: View) -> list[Move]:
    """The honest moves, covering only the highest unbeaten card: the others can wait."""
    highest = max(view.unbeaten, key=lambda card: _height(card, view), default=None)
    return [m for m in honest_moves(view) if not isinstance(m, Beat) or m.target == highest]


def _lead(view: View) -> Move:
    """A card of the lowest plain pair, which can be followed up; else the lowest card."""
    plain = Counter(card.rank for card in view.hand if card.suit != view.trumps)
    paired = [card for card in view.hand if card.suit != view.trumps and plain[card.rank] > 1]
    return Attack(view.attacker, (min(paired),)) if paired else greedy_move(view)


def _defence(view: View) -> Beat | None:
    """The first cover of the cheapest full defence, or None if some card cannot be beaten."""
    hand = sorted(view.hand, key=lambda card: _height(card, view))
    beats = []
    for target in sorted(view.unbeaten, key=lambda card: _height(card, view), reverse=True):
        cover = next((card for card in hand if card.beats(target, view.trumps)), None)
        if cover is None:
            return None
        hand.remove(cover)
        beats.append(Beat(view.defender, target, cover))
    return beats[0]


def _height(card: Card, view: View) -> tuple[bool, int]:
    return card.suit == view.trumps, card.rank


def _card(move: Attack | Beat | Transfer) -> Card:
    return move.cards[0] if isinstance(move, Attack) else move.card
