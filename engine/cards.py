"""Cards, and how they are written."""

from enum import StrEnum
from typing import NamedTuple


class Suit(StrEnum):
    """A suit. Its value is its letter in a record."""

    SPADES = "S"
    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"

    @property
    def symbol(self) -> str:
        return _SYMBOLS[self]


ACE = 14
_SYMBOLS = dict(zip(Suit, "♠♥♣♦", strict=True))
_RANKS = {rank: str(rank) for rank in range(2, 11)} | {11: "J", 12: "Q", 13: "K", ACE: "A"}
_SUIT_LETTERS = str.maketrans("♠♥♣♦♤♡♧♢", "SHCDSHCD", "\ufe0e\ufe0f")


class Card(NamedTuple):
    """A card. Ranks run from 2 to 14, the ace.

    >>> Card.parse("t♥") == Card(10, Suit.HEARTS)
    True
    """

    rank: int
    suit: Suit

    @staticmethod
    def parse(text: str) -> "Card":
        """Read `10H`, in any case, with `T` for ten or a symbol for the suit."""
        if card := _BY_NAME.get(text):
            return card
        name = text.upper().translate(_SUIT_LETTERS).replace("T", "10")
        if name not in _BY_NAME:
            raise ValueError(f"{text!r} is not a card")
        return _BY_NAME[name]

    def beats(self, other: "Card", trumps: Suit) -> bool:
        """Whether this card may cover `other`."""
        return self.rank > other.rank if self.suit == other.suit else self.suit == trumps

    @property
    def label(self) -> str:
        """The card as people read it: `10♥`."""
        return _RANKS[self.rank] + self.suit.symbol

    def __str__(self) -> str:
        return _RANKS[self.rank] + self.suit


def full_deck(size: int) -> tuple[Card, ...]:
    """The `size` highest cards, suit by suit and rising."""
    lowest = ACE + 1 - size // len(Suit)
    return tuple(Card(rank, suit) for suit in Suit for rank in range(lowest, ACE + 1))


_BY_NAME = {str(card): card for card in full_deck(52)}
