"""Searches: `hard`'s moves, hints, reviews and puzzles. Each runs in a worker process."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Self, TypeVar

from bot.core.watchers import Watchers
from bot.core.workers import MOVES, REVIEWS, Elsewhere, NoWorker, Workers
from engine import Game, Move, View
from engine.ai import STYLES, Computer, TimeLeft, decide, quick_move, steps
from engine.coach.advice import Advice
from engine.coach.hints import hint
from engine.coach.review import Findings, review
from engine.puzzles.defence import Answer, answer
from engine.puzzles.making import Puzzle, daily, extra

T = TypeVar("T")

SECONDS_A_MOVE = 0.04
SECONDS_A_HINT = 0.15
SECONDS_AN_ANSWER = 1
SECONDS_A_REVIEW = 0.8


def cpu_budget(seconds: float) -> TimeLeft:
    """Counts this process's own CPU time, so that a busy machine does not weaken the player."""
    deadline = time.process_time() + seconds
    return lambda: deadline - time.process_time()


class ThinkingPool:
    """Reviews have a process of their own, of low priority, so that no live game waits for one."""

    def __init__(
        self, workers: int, seconds: float = SECONDS_A_MOVE, elsewhere: Elsewhere | None = None
    ) -> None:
        self._seconds = seconds
        self._players = Workers(MOVES._replace(limit=MOVES.limit + seconds), workers, elsewhere)
        self._reviewer = Workers(REVIEWS, 1, elsewhere)
        self.fallbacks: Watchers[[]] = Watchers()
        """Told whenever `hard` has to play without the solver."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(self._players.close(), self._reviewer.close())

    async def think(self, computer: Computer, view: View, seed: int) -> Move:
        """Choose the seat's move. `hard` does without the solver if no worker answers."""
        search = partial(decide, computer, view, Random(seed))
        if not STYLES[computer].solves:
            return search(steps(0))
        try:
            return await self._players.run(partial(_within, self._seconds, search))
        except NoWorker:
            self.fallbacks.tell()
            return quick_move(view)

    async def hint(self, view: View) -> Advice:
        """Raises NoWorker."""
        search = partial(hint, view)
        return await self._players.run(partial(_within, SECONDS_A_HINT, search))

    async def review(self, game: Game, seat: int) -> Findings:
        """Raises NoWorker."""
        search = partial(review, game, seat)
        return await self._reviewer.run(partial(_within, SECONDS_A_REVIEW, search))

    async def make(self, make: Callable[[], Puzzle]) -> Puzzle:
        """Raises NoWorker."""
        return await self._reviewer.run(make)

    async def answer(self, game: Game, move: Move) -> Answer:
        """To a player's move in a puzzle. Raises NoWorker."""
        search = partial(answer, game, move)
        return await self._players.run(partial(_within, SECONDS_AN_ANSWER, search))


def _within(seconds: float, search: Callable[[TimeLeft], T]) -> T:
    return search(cpu_budget(seconds))


SEARCHES = (_within, decide, hint, review, answer, daily, extra)
"""All that this pool asks a worker to call."""
