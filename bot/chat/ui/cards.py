"""Cards as text."""

from collections.abc import Iterable
from functools import cache

from bot.locales import Locale
from engine import Card, Pair, Suit
from engine.table.people import Preferences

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


def in_order(cards: list[Card], trumps: Suit, preferences: Preferences) -> list[Card]:
    suits = list(Suit)

    def key(card: Card) -> tuple[int, ...]:
        side = (card.suit == trumps) != preferences.trumps_left
        rank, suit = -card.rank if preferences.descending else card.rank, suits.index(card.suit)
        return (side, rank, suit) if preferences.by_rank else (side, suit, rank)

    return sorted(cards, key=key)
