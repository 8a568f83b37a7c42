"""Stakes, and how the losers' stakes are shared among the winners."""

from collections.abc import Sequence
from fractions import Fraction

from engine.events import Result

STAKES = (0, *(step * 10**power for power in range(4) for step in (100, 250, 500)), 1_000_000)
USUAL_STAKE = 100


def beaten(result: Result | None) -> tuple[int, ...]:
    """The losers who pay. If one of a team gives up, their partners do not."""
    if not result:
        return ()
    return (result.fool,) if result.fool else result.losers


def winnings(stake: int, result: Result | None) -> dict[int, int]:
    """By seat. Those who only get their stake back are left out."""
    if not result or not (paying := beaten(result)):
        return {}
    return shares(stake * len(paying), result.places) | dict.fromkeys(paying, -stake)


def shares(stake: int, places: Sequence[Sequence[int]]) -> dict[int, int]:
    """Each winning seat's share. With k winners the places weigh k, k-1 … 1.

    >>> shares(100, [[3], [1], [2]])
    {3: 51, 1: 33, 2: 16}
    """
    weights: dict[int, Fraction] = {}
    winners = sum(map(len, places))
    for seats in places:
        best = winners - len(weights)
        # Those who share a place get the mean of the weights that it spans.
        weights |= dict.fromkeys(seats, best - Fraction(len(seats) - 1, 2))
    return split(stake, weights)


def split(amount: int, weights: dict[int, Fraction]) -> dict[int, int]:
    """Split into integers by weight. The remainder is spread over the largest weights."""
    total, most = sum(weights.values()), max(weights.values())
    parts = {key: amount * weight // total for key, weight in weights.items()}
    heaviest = [key for key, weight in weights.items() if weight == most]
    for turn in range(amount - sum(parts.values())):
        parts[heaviest[turn % len(heaviest)]] += 1
    return parts
