"""Cards as text."""

from collections.abc import Iterable
from functools import cache
from itertools import takewhile

from bot.locales import Locale
from engine import BoutClosed, Card, Pair, Suit, View
from engine.moves import Show

# Asks for the emoji glyph, which has the suit's colour.
_IN_COLOUR = "\ufe0f"


@cache
def card_text(_: Locale, card: Card) -> str:
    return _.rank_letters(card.label) + _IN_COLOUR


def cards_text(_: Locale, cards: Iterable[Card]) -> str:
    return " ".join(card_text(_, card) for card in cards)


def shown_in_bout(view: View) -> dict[int, Card]:
    """By seat, the trump that it has shown in this bout and has not laid since."""
    events = takewhile(lambda event: not isinstance(event, BoutClosed), reversed(view.history))
    return {
        e.seat: e.card for e in events if isinstance(e, Show) and e.card not in view.table_cards
    }


def suit_text(suit: Suit) -> str:
    return suit.symbol + _IN_COLOUR


def pair_text(_: Locale, pair: Pair) -> str:
    return card_text(_, pair.attack) + (f"←{card_text(_, pair.cover)}" if pair.cover else "")
