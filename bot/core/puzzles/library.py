"""Hands out puzzles. Each is made in a worker when it is first asked for, and then stored."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from cachetools import LRUCache

from bot.core.clocks import Clocks
from bot.core.people import Player
from bot.core.puzzles.names import MOST_EXTRAS, Ending, Extra, Name, day_at
from bot.core.refusals import Reason, Refused, existing
from bot.core.tables.snapshots import Snapshots
from bot.core.tables.thinking import ThinkingPool
from bot.core.workers import NoWorker
from engine import Game
from engine.puzzles import making
from engine.puzzles.making import Puzzle
from storage import puzzles, reviews
from storage.database import Database

KEPT = 200


@dataclass
class Library:
    _db: Database
    _snapshots: Snapshots
    _pool: ThinkingPool
    _clocks: Clocks

    def __post_init__(self) -> None:
        self._kept: LRUCache[str, Puzzle] = LRUCache(KEPT)
        self._making = asyncio.Lock()

    @property
    def today(self) -> date:
        return day_at(self._clocks.now())

    async def get(self, viewer: Player, name: Name) -> Puzzle:
        """Raises Refused if it is not the viewer's to see yet, or at all."""
        if isinstance(name, date):
            return await self.daily(name)
        if isinstance(name, Ending):
            return await self._ending(viewer, name)
        if not 1 <= name.number <= (await self.next_extra(viewer)).number:
            raise Refused(Reason.STALE)
        return await self._stored(name) or await self._made(name, partial(making.extra, *name))

    async def daily(self, day: date) -> Puzzle:
        """Today's, or that of an earlier day on which somebody asked for it."""
        if day != self.today:
            return existing(await self._stored(day) if day < self.today else None)
        return await self._stored(day) or await self._made(day, partial(making.daily, day))

    async def next_extra(self, viewer: Player) -> Extra:
        """The one after the last that they have tried."""
        span = str(Extra(1)), str(Extra(MOST_EXTRAS))
        last = await puzzles.last_tried(self._db.quick_reader, viewer.id, *span)
        return Extra(min(int(last[1:]) + 1, MOST_EXTRAS) if last else 1)

    async def _ending(self, viewer: Player, name: Ending) -> Puzzle:
        table = (await self._snapshots.ended(name.table_id)).table
        seat = table.number_of(existing(table.seat(viewer.id)).player_id)
        found = existing(await reviews.get(self._db.quick_reader, table.id, seat))
        thrown = (each for each in found.moments if each.number == name.number and each.threw_a_win)
        better = existing(next(thrown, None)).better
        if stored := await self._stored(name):
            return stored
        game = Game(table.game.deal, table.game.moves[: name.number])
        return await self._store(name, Puzzle(game, seat, better, stars=0))

    async def _stored(self, name: Name) -> Puzzle | None:
        key = str(name)
        if key not in self._kept and (stored := await puzzles.get(self._db.quick_reader, key)):
            self._kept[key] = stored
        return self._kept.get(key)

    async def _made(self, name: Name, make: Callable[[], Puzzle]) -> Puzzle:
        async with self._making:  # at midnight, many ask for the same one
            try:
                return await self._stored(name) or await self._store(
                    name, await self._pool.make(make)
                )
            except NoWorker:
                raise Refused(Reason.OVERLOADED) from None

    async def _store(self, name: Name, puzzle: Puzzle) -> Puzzle:
        async with self._db.transaction() as tx:
            puzzles.add(tx, str(name), puzzle)
        return puzzle
