"""How much a club player likes laying a card, from what they hold and what they have counted."""

from enum import IntEnum
from math import fsum
from operator import mul
from typing import NamedTuple

from engine.ai.masks import BIT, COVERS, PLAIN, RANK, SAME_RANK, SAME_SUIT, TRUMPS, up_to
from engine.ai.weights import CARDS
from engine.cards import ACE

WEIGHTS: tuple[tuple[float, ...], ...] = tuple(zip(*CARDS.values(), strict=True))
"""For each `Sight.column`, a weight for each of `features`."""

_LATE_TALON = 4  # from here on, spending a good card to shape the ending can be right
_WIDEST_GAP = 5  # ranks above the cheapest card that would do
_PLAIN_UP_TO = tuple(PLAIN & up_to(rank) for rank in range(ACE + _WIDEST_GAP + 1))


class Task(IntEnum):
    """What a card is laid for."""

    LEAD = 0
    THROW_IN = 1
    GIVE = 2  # to a defender who has taken
    COVER = 3


class Sight(NamedTuple):
    """What a seat goes by. Its opponents are the defender, or if it defends, the attackers."""

    task: Task
    hand: int
    table: int
    ranks: int  # every card of a rank on the table
    talon: int  # how many cards
    known: int  # to be with the opponents
    unseen: int
    held: float  # the share of the unseen cards that the opponents hold

    @property
    def column(self) -> int:
        """Each task has weights of its own, and others for when nothing is left to draw."""
        return self.task + len(Task) * (self.talon <= 1)

    def odds(self, cards: int) -> float:
        """About how likely the opponents are to hold one of `cards`."""
        if self.known & cards:
            return 1
        return 1 - (1 - self.held) ** (self.unseen & cards).bit_count()


def thrifty(cards: int, task: Task, ranks: int, talon: int) -> int:
    """Those of the playable `cards` that are no plain waste while the talon lasts."""
    if talon <= _LATE_TALON:
        return cards
    if task == Task.GIVE:
        return cards & _PLAIN_UP_TO[ACE - 1]
    if task == Task.THROW_IN:
        return cards & PLAIN
    cheapest = cards.bit_length()
    return BIT[cheapest] | cards & (_PLAIN_UP_TO[RANK[cheapest] + _WIDEST_GAP] | PLAIN & ranks)


def appeal(card: int, sight: Sight) -> float:
    """Higher is better, and taking or passing is worth 0."""
    return fsum(map(mul, WEIGHTS[sight.column], features(card, sight)))


def features(card: int, sight: Sight) -> tuple[float, ...]:
    """What counts for a card, in the order of `CARDS`."""
    trump, height = bool(BIT[card] & TRUMPS), (RANK[card] - 10) / 4
    early, others = min(sight.talon / 12, 2), sight.hand ^ BIT[card]
    return (
        1,
        early,
        height,
        height * early,
        trump,
        trump * early,
        (others & SAME_RANK[card] & PLAIN).bit_count(),
        (others & SAME_SUIT[card]).bit_count() / 2,
        (others & TRUMPS).bit_count() / 2,
        min(others.bit_count(), 12) / 4 - 1,
        sight.table.bit_count() / 3,
        sight.odds(COVERS[card] & SAME_SUIT[card]),
        sight.odds(COVERS[card]),
        sight.odds(SAME_RANK[card] & PLAIN & ~sight.ranks),
    )
