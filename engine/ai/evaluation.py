"""Who is ahead when two are left, judged at the start of a bout from both hands."""

from bisect import bisect_left
from math import exp, log
from operator import mul

from engine.ai.masks import BIT, COVERS, PLAIN, PLAIN_SUITS, RANK, SAME_RANK, TRUMPS, up_to
from engine.ai.weights import POSITIONS
from engine.rules import HAND_SIZE

STAGES = (1, 4, 8, 15)
"""The most cards that the talon holds in each stage of the game but the earliest."""
WEIGHTS = tuple(zip(*POSITIONS.values(), strict=True))
"""For each stage, a weight for each of `features`."""

_HIGH_TRUMPS = TRUMPS & ~up_to(11)
_FIRST, _SECOND, _THIRD = PLAIN_SUITS


def chances(leader: int, defender: int, talon: list[int]) -> float:
    """The leader's expected score, from 0 to 1, between good players."""
    weights = WEIGHTS[bisect_left(STAGES, len(talon))]
    return 1 / (1 + exp(-sum(map(mul, weights, features(leader, defender, talon)))))


def features(leader: int, defender: int, talon: list[int]) -> tuple[float, ...]:
    """What counts in a position, in the order of `POSITIONS`."""
    if len(talon) == 1:  # count the shown trump for the one who is likely to draw it
        if leader.bit_count() <= HAND_SIZE + 1:
            leader |= talon[0]
        else:
            defender |= talon[0]
    return (1, len(talon) % 2, *_hand(leader, defender), *_hand(defender, leader))


def _hand(hand: int, other: int) -> tuple[float, ...]:
    """Each feature is scaled to vary by about one, so that all are learnt at the same rate."""
    plain, trumps = hand & PLAIN, hand & TRUMPS
    size, trump_count = hand.bit_count(), trumps.bit_count()
    ranks = height = covers = tops = over_trumps = 0
    other_plain, cards = other & PLAIN, plain
    while card := cards.bit_length():
        cards ^= BIT[card]
        ranks |= SAME_RANK[card]
        height += RANK[card] - 10
        if higher := other_plain & COVERS[card]:
            covers += higher.bit_count()
        else:
            tops += 1
    plain_ranks = ranks.bit_count() // 4
    unbeatable, cards = 0 if other & TRUMPS else tops, trumps
    while card := cards.bit_length():
        cards ^= BIT[card]
        ranks |= SAME_RANK[card]
        if higher := other & COVERS[card]:
            over_trumps += higher.bit_count()
        else:
            unbeatable += 1
    rank_count = ranks.bit_count() // 4
    return (
        log(size) - 1.6,
        trump_count / 2 - 0.8,
        (trumps & _HIGH_TRUMPS).bit_count(),
        not trumps,
        2 * trump_count / size - 0.6,
        (size - trump_count) / 3 - 1.3,
        height / 8,
        height / size / 2,
        rank_count / 2 - 2,
        plain_ranks / 2 - 1.5,
        rank_count == 1,
        plain_ranks <= 1,
        bool(hand & _FIRST) + bool(hand & _SECOND) + bool(hand & _THIRD) - 2,
        tops / 2 - 1,
        covers / 4 - 0.7,
        over_trumps / 3,
        2 * unbeatable / size,
        size - unbeatable <= 1,
        (other & ranks).bit_count() / 3 - 0.7,
    )
