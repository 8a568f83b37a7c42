"""Copies of the database: `durak backup`, those on a schedule, and the expiry of old ones."""

import asyncio
import logging
import shutil
import sqlite3
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.core.clocks import Clocks
from bot.errors import OperatorError
from bot.operations.health import Health
from bot.settings import Settings
from storage import journal
from storage.copies import copy_database
from storage.files import hand_over, leftovers
from storage.key import WrongKey, check_key

_NAME = "durak-%Y%m%d-%H%M%S.db"
_PATTERN = f"durak-{'[0-9]' * 8}-{'[0-9]' * 6}.db"

log = logging.getLogger(__name__)


def back_up(database: Path, file: Path) -> None:
    """The file appears whole or not at all, and nothing is overwritten. Raises OperatorError."""
    try:
        if file.exists():
            raise OperatorError(f"{file} exists already; choose another name")
        check_key(database)
        copy_database(database, file)
    except (OSError, sqlite3.Error, WrongKey) as error:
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
    """Makes the scheduled backups, and deletes old copies, which hold deleted accounts.

    A backup's time is read from its name, and so survives a restart.
    """

    def __init__(self, settings: Settings, clocks: Clocks, health: Health) -> None:
        self._settings = settings
        self._database = settings.database_path
        self._folder = settings.backup_path
        self._clocks = clocks
        self._health = health

    async def keep_up(self) -> None:
        if self._settings.scheduled_backups:
            await self._try_to_back_up()
        await asyncio.to_thread(self._expire)

    async def _try_to_back_up(self) -> None:
        try:
            await asyncio.to_thread(self._make_due)
        except (OperatorError, OSError) as error:
            log.error("the scheduled backup failed: %s", error)
            self._health.backup_failing = True
        else:
            self._health.backup_failing = False

    def _make_due(self) -> None:
        now = self._clocks.now()
        self._health.backed_up_at = max(backups_in(self._folder, now).values(), default=0)
        if self._folder.exists():
            journal.carry(self._database.parent, self._folder, self._database)
        if self._health.backed_up_at > now - self._settings.backup_hours * 3600:
            return
        if not self._folder.exists():
            self._folder.mkdir(parents=True)
            hand_over(self._folder, self._database)
        # The disk may be the database's own, and a full one stops every game.
        if shutil.disk_usage(self._folder).free < 2 * self._database.stat().st_size:
            raise OperatorError(f"{self._folder} needs room for twice the database's size")
        file = self._folder / datetime.fromtimestamp(now, UTC).strftime(_NAME)
        back_up(self._database, file)
        self._health.backed_up_at = now
        log.info("backed up to %s", file)

    def _expire(self) -> None:
        for path in [*self._expired_backups(), *self._expired_leftovers()]:
            try:
                if path.is_dir():
                    shutil.rmtree(path)
                else:
                    path.unlink()
            except OSError as error:
                log.error("%s has expired, but cannot be deleted: %s", path, error)
            else:
                log.info("deleted %s, which had expired", path)

    def _expired_backups(self) -> list[Path]:
        settings, now = self._settings, self._clocks.now()
        made = backups_in(self._folder, now)
        files = list(made)
        kept = [f for f in files if made[f] > now - settings.backup_lifetime]
        if settings.scheduled_backups:
            kept = kept or files[-1:]  # while new backups fail, keep the last good one
        return [file for file in files if file not in kept[-settings.backups_kept :]]

    def _expired_leftovers(self) -> list[Path]:
        # File times come from the machine's clock, so a file must be old by that clock too.
        limit = min(self._clocks.now(), time.time()) - self._settings.backup_lifetime
        found = leftovers(self._database, self._folder)
        return [path for path in found if path.lstat().st_mtime <= limit]
