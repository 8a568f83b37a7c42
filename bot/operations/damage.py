"""A periodic check of the database file."""

import logging
from pathlib import Path

from bot.core.clocks import Clocks
from storage.database import Database, snapshot

LOOK_SECONDS = 3600
log = logging.getLogger(__name__)


class DamageWatch:
    """Finds damage in rarely read pages, which would otherwise go unnoticed until needed."""

    def __init__(self, db: Database, path: Path, clocks: Clocks) -> None:
        self._db = db
        self._path = path
        self._clocks = clocks
        self._looked_at = clocks.steady()  # opening the file has checked it

    async def look(self) -> None:
        if self._clocks.steady() - self._looked_at < LOOK_SECONDS:
            return
        self._looked_at = self._clocks.steady()
        # A new connection has no cached pages, and does not block the leaderboards' reads.
        async with snapshot(self._path) as fresh:
            if damage := await fresh.damage():
                self._db.damaged = True
                log.error("the database is damaged (%s); restore a backup", damage)
