"""Copies of the database: `durak backup`, and on a schedule."""

import asyncio
import logging
import os
import sqlite3
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.core.pacing import Pace
from bot.errors import OperatorError
from storage.database import copy_database

_NAME = "durak-{:%Y%m%d-%H%M%S}.db"
_PATTERN = f"durak-{'[0-9]' * 8}-{'[0-9]' * 6}.db"

log = logging.getLogger(__name__)


def back_up(database: Path, file: Path) -> None:
    """The file appears whole or not at all, and nothing is overwritten. Raises OperatorError."""
    try:
        if file.exists():
            raise OperatorError(f"{file} exists already; choose another name")
        with TemporaryDirectory(dir=file.parent, prefix=".durak-") as folder:
            copy_database(database, partial := Path(folder, file.name))
            with partial.open("rb+") as written:
                os.fsync(written.fileno())
            partial.chmod(0o600)
            partial.rename(file)
    except (OSError, sqlite3.Error) as error:
        raise OperatorError(f"cannot back {database} up to {file}: {error}") from None


class Backups:
    """Scheduled backups. Their times are read from the file names, and so survive a restart."""

    def __init__(self, database: Path, folder: Path, hours: float, kept: int, pace: Pace) -> None:
        self._database = database
        self._folder = folder
        self._seconds = hours * 3600
        self._kept = kept
        self._pace = pace

    async def make_due(self) -> None:
        try:
            await asyncio.to_thread(self._make_due)
        except (OperatorError, OSError) as error:
            log.error("the scheduled backup failed: %s", error)

    def _make_due(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        now = self._pace.now()
        # Ignore backups dated in the future by a wrong clock, which would delay the next.
        made = sorted(file for file in self._folder.glob(_PATTERN) if file.name <= _name(now))
        if made and made[-1].name > _name(now - self._seconds):
            return
        back_up(self._database, file := self._folder / _name(now))
        log.info("backed up to %s", file)
        for old in [*made, file][: -self._kept]:
            old.unlink()


def _name(at: float) -> str:
    return _NAME.format(datetime.fromtimestamp(at, UTC))
