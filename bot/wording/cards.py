"""Cards as text."""

from collections.abc import Iterable
from functools import cache

from bot.locales import Locale
from engine import Card, Pair, Suit

# Asks for the emoji glyph, which has the suit's colour.
_IN_COLOUR = "\ufe0f"


@cache
def card_text(_: Locale, card: Card) -> str:
    return _.rank_letters(card.label) + _IN_COLOUR


def cards_text(_: Locale, cards: Iterable[Card]) -> str:
    return " ".join(card_text(_, card) for card in cards)


def suit_text(suit: Suit) -> str:
    return suit.symbol + _IN_COLOUR


def pair_text(_: Locale, pair: Pair) -> str:
    return card_text(_, pair.attack) + (f"←{card_text(_, pair.cover)}" if pair.cover else "")
