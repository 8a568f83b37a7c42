"""Sets of cards as bits of an integer, for searches that lay millions of cards.

Each card has a number from 1 to 52, and the cheaper the card, the higher its number: trumps come
first from the ace down, then the other suits rank by rank. So `mask.bit_length()` is the cheapest
card of a set, or 0 if it is empty. Trumps have the same numbers in every game, whatever the suit.
"""

from collections.abc import Iterable, Iterator, Mapping

from engine.cards import Card, Suit, full_deck


def _in_order(trumps: Suit) -> list[Card]:
    return sorted(full_deck(52), key=lambda card: (card.suit != trumps, -card.rank, card.suit))


NUMBERS: Mapping[Suit, Mapping[Card, int]] = {
    trumps: {card: number for number, card in enumerate(_in_order(trumps), 1)} for trumps in Suit
}
BIT = (0, *(1 << shift for shift in range(52)))
"""By a card's number: the set of that card alone."""


def mask(cards: Iterable[Card], trumps: Suit) -> int:
    numbers = NUMBERS[trumps]
    return sum(BIT[numbers[card]] for card in cards)


def cheapest_first(cards: int) -> Iterator[int]:
    """The number of each card in a set."""
    while number := cards.bit_length():
        yield number
        cards ^= BIT[number]


_ANY_SUIT = Suit.SPADES  # as trumps; each would give the same tables
_CARDS = _in_order(_ANY_SUIT)

COVERS = (0, *(mask((c for c in _CARDS if c.beats(card, _ANY_SUIT)), _ANY_SUIT) for card in _CARDS))
"""By a card's number: the cards that beat it."""
SAME_RANK = (0, *(mask((c for c in _CARDS if c.rank == card.rank), _ANY_SUIT) for card in _CARDS))
"""By a card's number: the four cards of its rank."""
EVERY_CARD = mask(_CARDS, _ANY_SUIT)
PLAIN = mask((card for card in _CARDS if card.suit != _ANY_SUIT), _ANY_SUIT)
"""All cards but the trumps."""
TRUMPS = EVERY_CARD ^ PLAIN
RANK = (0, *(card.rank for card in _CARDS))
"""By a card's number."""
SAME_SUIT = (0, *(mask((c for c in _CARDS if c.suit == card.suit), _ANY_SUIT) for card in _CARDS))
"""By a card's number: the cards of its suit."""
PLAIN_SUITS = tuple(sorted(set(SAME_SUIT) - {0, TRUMPS}))
"""The three suits that are not trumps. Within a rank, their bits are neighbours in this order."""


def up_to(rank: int) -> int:
    """The cards of all suits that are no higher than `rank`."""
    return sum(BIT[card] for card in range(1, len(BIT)) if RANK[card] <= rank)


def of_same_rank(cards: int) -> int:
    """Every card that shares its rank with one of `cards`."""
    ranks = 0
    while cards:
        ranks |= SAME_RANK[cards.bit_length()]
        cards &= ~ranks
    return ranks
