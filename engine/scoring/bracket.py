"""A knockout bracket. Entrants are named by their seeds, from 1.

Matches are numbered as a heap: the final is 1, and the winners of 2n and 2n+1 meet in n.
"""

from collections.abc import Container, Mapping
from fractions import Fraction
from typing import NamedTuple

from engine.scoring.pot import split

BRONZE, FINAL = 0, 1
PRIZE_WEIGHTS = (50, 30, 20)


class Verdict(NamedTuple):
    """A match's outcome. One who forfeits is neither winner nor loser, and wins nothing."""

    winner: int | None
    loser: int | None = None


class Match(NamedTuple):
    number: int
    sides: tuple[int, ...]
    """The seeds known so far to play in this match."""
    ready: bool
    """Whether it has two sides and waits to be played."""
    verdict: Verdict | None

    @property
    def rounds_left(self) -> int:
        """0 for the final and the bronze match, 1 for a semi-final."""
        return max(0, self.number.bit_length() - 1)


class Bracket:
    """The matches that follow from the verdicts so far. A match with one side is a bye."""

    def __init__(self, entrants: int, verdicts: Mapping[int, Verdict]) -> None:
        self._entrants = entrants
        size = max(2, 1 << (entrants - 1).bit_length())
        fed: dict[int, Verdict | None] = {
            leaf: Verdict(seed if seed <= entrants else None)
            for leaf, seed in enumerate(_seeding(size), size)
        }
        self.matches: dict[int, Match] = {}
        for number in range(size - 1, 0, -1):
            feeders = fed[2 * number], fed[2 * number + 1]
            self._add(number, [v.winner for v in feeders if v], verdicts)
            fed[number] = self.matches[number].verdict
        if size > 2:
            self._add(BRONZE, [v.loser for v in (fed[2], fed[3]) if v], verdicts)

    @property
    def over(self) -> bool:
        return all(match.verdict for match in self.matches.values())

    @property
    def podium(self) -> dict[int, int]:
        """The places that are taken, by seed."""
        return self.podium_of(range(1, self._entrants + 1))

    @property
    def still_in(self) -> set[int]:
        """The seeds that have a match to play, or a place on the podium."""
        return {*self.podium, *self.next_matches}

    @property
    def next_matches(self) -> dict[int, Match]:
        """By seed, the match that each has to play next."""
        return {seed: m for m in self.matches.values() if not m.verdict for seed in m.sides}

    def place_of(self, seed: int, played: Container[int]) -> int | None:
        """From 1 to 4, once the bracket is over."""
        return self._places(played).get(seed)

    def podium_of(self, played: Container[int]) -> dict[int, int]:
        """The podium without those who never played. Whoever was behind them moves up."""
        return {seed: place for seed, place in self._places(played).items() if place <= 3}

    def prizes(self, pool: int, played: Container[int] | None = None) -> dict[int, int]:
        """The prize of each seed. An empty place's prize is shared among the others."""
        weights = PRIZE_WEIGHTS if self._entrants > 2 else (1, 0)
        podium = self.podium if played is None else self.podium_of(played)
        by_seed = {seed: Fraction(weights[place - 1]) for seed, place in podium.items()}
        return split(pool, by_seed) if by_seed else {}

    def _places(self, played: Container[int]) -> dict[int, int]:
        final, bronze = (self._verdict(number) for number in (FINAL, BRONZE))
        ranking = [seed for seed in (*final, *bronze) if not seed or seed in played]
        return {seed: place for place, seed in enumerate(ranking, 1) if seed}

    def _verdict(self, number: int) -> Verdict:
        match = self.matches.get(number)
        return match.verdict if match and match.verdict else Verdict(None)

    def _add(self, number: int, known: list[int | None], verdicts: Mapping[int, Verdict]) -> None:
        sides, verdict = tuple(seed for seed in known if seed), verdicts.get(number)
        if len(known) == 2 and len(sides) < 2:
            verdict = Verdict(sides[0] if sides else None)
        self.matches[number] = Match(number, sides, len(sides) == 2 and not verdict, verdict)


def _seeding(size: int) -> list[int]:
    """Seeds in bracket order, as 1, 4, 2, 3: the best meet last, and get the byes."""
    if size == 1:
        return [1]
    return [seed for best in _seeding(size // 2) for seed in (best, size + 1 - best)]
