"""Tables with cheating on: judging which cards are legal, and choosing when to cheat."""

from random import Random
from typing import NamedTuple

from engine.cards import Card, Suit
from engine.moves import Attack, Beat, Move, Pass, Take, Transfer
from engine.view import View

_FALSE_COVER_CHANCE = 0.25
_FALSE_THROW_IN_CHANCE = 0.05
_RED = (Suit.HEARTS, Suit.DIAMONDS)


class Laid(NamedTuple):
    """A card on the table, as an attentive player judges it."""

    seat: int
    card: Card
    legal: bool


def honest_moves(view: View) -> list[Move]:
    """The seat's moves that no challenge could catch. A take or a pass comes last."""
    if not view.rules.cheating:
        return list(view.legal_moves)
    return [move for move in view.legal_moves if view.is_fair(move)]


def laid_cards(view: View) -> list[Laid]:
    """The cards on the table, in the order in which they were laid."""
    targets = {pair.cover: pair.attack for pair in view.table}
    laid: list[Laid] = []
    for card, seat in _owners(view).items():
        if card in targets:
            legal = card.beats(targets[card], view.trumps)
        else:
            legal = not laid or any(card.rank == earlier.card.rank for earlier in laid)
        laid.append(Laid(seat, card, legal))
    return laid


def tempted(view: View, move: Move, rng: Random, daring: float = 1) -> Move:
    """`move`, or now and then a cheat in place of a take or a pass."""
    if not view.rules.cheating:
        return move
    cheats = [cheat for cheat in view.legal_moves if _worth_trying(cheat, view)]
    chance = {Take: _FALSE_COVER_CHANCE, Pass: _FALSE_THROW_IN_CHANCE}.get(type(move), 0)
    return cheats[0] if cheats and rng.random() < chance * daring else move


def _worth_trying(move: Move, view: View) -> bool:
    """Whether `move` is a cheat that spends no trump and, if a cover, looks legal at a glance."""
    match move:
        case Attack(cards=(card,)):
            return card.suit != view.trumps and not view.is_fair(move)
        case Beat(target=target, card=card) if len(view.unbeaten) == 1:
            alike = (card.suit in _RED) == (target.suit in _RED) and card.rank > target.rank
            return alike and not view.is_fair(move)
    return False


def _owners(view: View) -> dict[Card, int]:
    """Who laid each card on the table, earliest first."""
    on_table = set(view.table_cards)
    owners: dict[Card, int] = {}
    # Backwards, because a card that was returned and laid again counts from the last time.
    for event in reversed(view.history):
        if isinstance(event, Attack | Beat | Transfer):
            cards = event.cards if isinstance(event, Attack) else (event.card,)
            for card in reversed(cards):
                if card in on_table:
                    owners.setdefault(card, event.seat)
    return dict(reversed(owners.items()))
