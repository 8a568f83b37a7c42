"""Copies of the database: `durak backup`, and on a schedule."""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.core.pacing import Pace
from bot.errors import OperatorError
from bot.operations.health import Health
from storage.copies import copy_database

_NAME = "durak-%Y%m%d-%H%M%S.db"
_PATTERN = f"durak-{'[0-9]' * 8}-{'[0-9]' * 6}.db"

log = logging.getLogger(__name__)


def back_up(database: Path, file: Path) -> None:
    """The file appears whole or not at all, and nothing is overwritten. Raises OperatorError."""
    try:
        if file.exists():
            raise OperatorError(f"{file} exists already; choose another name")
        copy_database(database, file)
    except (OSError, sqlite3.Error) as error:
        raise OperatorError(f"cannot back {database} up to {file}: {error}") from None


def backups_in(folder: Path, now: float) -> dict[Path, float]:
    """The scheduled backups and their times, oldest first."""
    times = {}
    for file in sorted(folder.glob(_PATTERN)):
        with suppress(ValueError):  # eight digits that are no date
            times[file] = datetime.strptime(file.name, _NAME).replace(tzinfo=UTC).timestamp()
    # Ignore backups dated in the future by a wrong clock, which would delay the next.
    return {file: at for file, at in times.items() if at <= now}


class Backups:
    """Scheduled backups. Their times are read from the file names, and so survive a restart."""

    def __init__(
        self, database: Path, folder: Path, hours: float, kept: int, pace: Pace, health: Health
    ) -> None:
        self._database = database
        self._folder = folder
        self._seconds = hours * 3600
        self._kept = kept
        self._pace = pace
        self._health = health

    async def make_due(self) -> None:
        try:
            await asyncio.to_thread(self._make_due)
        except (OperatorError, OSError) as error:
            log.error("the scheduled backup failed: %s", error)
            self._health.backup_failing = True
        else:
            self._health.backup_failing = False

    def _make_due(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        now = self._pace.now()
        made = backups_in(self._folder, now)
        self._health.backed_up_at = max(made.values(), default=0)
        if self._health.backed_up_at > now - self._seconds:
            return
        file = self._folder / datetime.fromtimestamp(now, UTC).strftime(_NAME)
        back_up(self._database, file)
        self._health.backed_up_at = now
        log.info("backed up to %s", file)
        for old in [*made, file][: -self._kept]:
            old.unlink()
