"""Cards as text."""

from collections.abc import Iterable
from functools import cache

from engine import Card, Pair, Suit

# Asks for the emoji glyph, which has the suit's colour.
_IN_COLOUR = "\ufe0f"


@cache
def card_text(card: Card) -> str:
    return card.label + _IN_COLOUR


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))


def suit_text(suit: Suit) -> str:
    return suit.symbol + _IN_COLOUR


def pair_text(pair: Pair) -> str:
    return card_text(pair.attack) + (f"←{card_text(pair.cover)}" if pair.cover else "")
