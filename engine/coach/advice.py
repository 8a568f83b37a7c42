"""A move to make, and what to say about it. Front ends put it into words."""

from enum import StrEnum, auto
from typing import NamedTuple

from engine.cards import Card
from engine.moves import Attack, Beat, Move, Show, Transfer


class Why(StrEnum):
    """The reason for a move."""

    SURE_WIN = auto()
    UNBEATABLE = auto()
    PAIR = auto()
    WEAKEST = auto()
    LAST_CARD = auto()
    SHEDS_A_CARD = auto()
    CHEAPEST_COVER = auto()
    NO_NEW_RANK = auto()
    ONLY_A_TRUMP = auto()
    HANDS_ON = auto()
    KEEPS_THE_TRUMP = auto()
    CANNOT_BEAT = auto()
    SAVES_TRUMPS = auto()
    NOTHING_FITS = auto()
    NO_ROOM = auto()
    KEEPS_CARDS = auto()
    PLAYED_OUT = auto()
    """No rule of thumb explains it, but it did best in the search."""


class Topic(StrEnum):
    """A rule that the first lesson explains."""

    AIM = auto()
    BEATING = auto()
    TRUMPS = auto()
    TAKING = auto()
    REFILL = auto()
    BEATEN_OFF = auto()
    THROWING_IN = auto()
    ANY_RANK = auto()
    DONE = auto()
    NO_TALON = auto()
    GOING_OUT = auto()


class Advice(NamedTuple):
    move: Move
    why: Why | Topic

    @property
    def card(self) -> Card | None:
        """The card that the move plays from the hand."""
        match self.move:
            case Attack(cards=(card, *_)) | Beat(card=card) | Transfer(card=card) | Show(card=card):
                return card
        return None
