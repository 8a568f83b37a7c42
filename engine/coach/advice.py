"""A move to make, and what to say about it. Front ends put it into words."""

from enum import StrEnum, auto
from typing import NamedTuple

from engine.ai.choices import card_of
from engine.cards import Card
from engine.moves import Move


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
    ONLY_TRUMPS_FIT = auto()
    DRAWS_A_TRUMP = auto()
    KEEPS_A_PAIR = auto()
    SUIT_STAYS_COVERED = auto()
    READY_TO_FOLLOW = auto()
    NO_TRANSFER = auto()
    NO_TRUMP_NEEDED = auto()
    LOWER_TRUMP = auto()
    SAFE_RANK = auto()
    RANK_IS_WAITING = auto()
    CAN_BEAT = auto()
    GAINS_A_TRUMP = auto()
    MAKES_A_PAIR = auto()
    SAVES_HIGH_CARDS = auto()
    EXPERIENCE = auto()
    """No simple fact speaks for it, but the network or the solver prefers it."""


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
        return card_of(self.move)
