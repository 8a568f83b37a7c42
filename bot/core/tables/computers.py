"""Makes the computer players' moves. The table is not locked while one of them thinks."""

import asyncio
import logging
from random import Random

from bot.core.refusals import Refused
from bot.core.tables.play import Play
from bot.core.tables.thinking import ThinkingPool
from engine.ai import Computer, spot
from engine.table import Table

log = logging.getLogger(__name__)


class Computers:
    def __init__(self, play: Play, pool: ThinkingPool, rng: Random) -> None:
        self._play = play
        self._pool = pool
        self._rng = rng
        self._tasks: dict[int, asyncio.Task[None]] = {}

    @property
    def idle(self) -> bool:
        return not self._tasks

    def prompt(self, table: Table, seat: int, computer: Computer) -> None:
        """Start on a move, unless a computer at this table is already thinking."""
        if table.id not in self._tasks:
            self._tasks[table.id] = asyncio.create_task(self._move(table, seat, computer))

    async def finish(self) -> None:
        await asyncio.gather(*self._tasks.values())

    async def _move(self, table: Table, seat: int, computer: Computer) -> None:
        try:
            view = table.game.view(seat)
            move = table.scripted or spot(computer, view, self._rng)
            move = move or await self._pool.think(computer, view, self._rng.getrandbits(64))
            await self._play.automatic_move(table, move)
        except Exception as error:
            # If the game has moved on meanwhile, the seat's clock will trigger another try.
            if not (isinstance(error, Refused) and error.is_outdated):
                log.exception("table %d: a computer could not move", table.id)
        finally:
            del self._tasks[table.id]
