"""`durak audit`: prove that the books balance. The bot may be running."""

import asyncio
import logging
from pathlib import Path

from bot.errors import OperatorError
from bot.pacing import Pace
from storage.audit import faults
from storage.database import Database, snapshot
from storage.schema import UnusableDatabase

LOOK_SECONDS = 3600

log = logging.getLogger(__name__)


async def faults_in(path: Path) -> list[str]:
    try:
        async with snapshot(path) as db:
            return [fault async for fault in faults(db)]
    except UnusableDatabase as error:
        raise OperatorError(f"cannot read the database {path}: {error}") from None


class DamageWatch:
    """A damaged page of a quiet table would otherwise stay unnoticed until it is needed."""

    def __init__(self, db: Database, path: Path, pace: Pace) -> None:
        self._db = db
        self._path = path
        self._pace = pace
        self._looked_at = pace.steady()  # opening the file has checked it

    async def look(self) -> None:
        if self._pace.steady() - self._looked_at < LOOK_SECONDS:
            return
        self._looked_at = self._pace.steady()
        # A connection of its own has no pages in its cache, and keeps no board waiting.
        async with snapshot(self._path) as fresh:
            if damage := await fresh.damage():
                self._db.damaged = True
                log.error("the database is damaged (%s); restore a backup", damage)


def audit(path: Path) -> int:
    """Print what is wrong, and return the exit status."""
    found = asyncio.run(faults_in(path))
    print(*found or ["The books balance: ledger, escrows and ratings agree."], sep="\n")
    return 1 if found else 0
