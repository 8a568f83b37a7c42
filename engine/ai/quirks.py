"""What a character cannot help doing. Each tells whether a move is to the character's taste."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from engine.ai.choices import card_of, height, sensible_moves
from engine.cards import Card
from engine.moves import Attack, Beat, Move, Pass, Show, Take, Transfer
from engine.view import View

Quirk: TypeAlias = Callable[[Move, View], bool]


def narrowed(view: View, quirk: Quirk) -> View:
    """The view with only the moves that the quirk likes, unless it likes none."""
    liked = tuple(move for move in sensible_moves(view) if quirk(move, view))
    return replace(view, legal_moves=liked) if liked else view


def takes_at_a_second_card(move: Move, view: View) -> bool:
    return isinstance(move, Take) and len(view.table) > 1 and view.talon > 0


def leads_high(move: Move, view: View) -> bool:
    return _lead(move, view) in sorted(_plain(view), key=lambda card: card.rank)[-1:]


def hoards_trumps(move: Move, view: View) -> bool:
    card = card_of(move)
    return not (card and card.suit == view.trumps and view.talon)


def transfers(move: Move, _: View) -> bool:
    return isinstance(move, Transfer | Show)


def throws_in_everything(move: Move, _: View) -> bool:
    return isinstance(move, Attack)


def spares_the_taker(move: Move, view: View) -> bool:
    return isinstance(move, Pass) and view.taken


def leads_from_pairs(move: Move, view: View) -> bool:
    card, plain = _lead(move, view), _plain(view)
    return card in plain and sum(other.rank == card.rank for other in plain) > 1


def never_takes(move: Move, _: View) -> bool:
    return isinstance(move, Beat)


def leads_low(move: Move, view: View) -> bool:
    card = _lead(move, view)
    if card is None or not view.talon:
        return False
    return all(height(card, view) <= height(other, view) for other in view.hand)


def _lead(move: Move, view: View) -> Card | None:
    return None if view.table else card_of(move)


def _plain(view: View) -> list[Card]:
    return [card for card in view.hand if card.suit != view.trumps]
