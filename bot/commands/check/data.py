"""The database, its key and its backups."""

import os
import time
from collections.abc import AsyncIterator
from pathlib import Path

from bot.commands.check.findings import Finding, fail, note, ok
from bot.operations.backups import backups_in
from bot.settings import Settings
from storage import audit
from storage.database import snapshot
from storage.key import WrongKey, check_key, key_beside, key_path
from storage.schema import OutdatedDatabase, UnusableDatabase

# How long the bot may take to notice that a backup is due, and to make it.
GRACE_HOURS = 0.25
_PERMIT = "Give the bot's user the right to it, and run this check as that user."


async def findings(settings: Settings) -> AsyncIterator[Finding]:
    async for finding in _database(settings.database_path.resolve(), settings):
        yield finding
    yield _backups(settings)


async def _database(path: Path, settings: Settings) -> AsyncIterator[Finding]:
    if obstacle := _obstacle(path):
        yield obstacle
        return
    try:
        async with snapshot(path) as db:
            if fault := await anext(audit.faults(db), None):
                yield fail("Database", fault, "Run `durak audit` for the whole list.")
                return
            yield ok("Database", f"{path} is whole, and its books balance")
    except OutdatedDatabase:
        yield note(
            "Database", f"{path} is of an older version", "Start the bot, which upgrades it."
        )
    except UnusableDatabase as error:
        yield fail("Database", f"{path}: {error}", "Check DATABASE_PATH, or restore a backup.")
        return
    yield _key(settings.database_path)


def _obstacle(path: Path) -> Finding | None:
    if not os.access(path.parent, os.F_OK):
        return fail("Database", f"there is no folder {path.parent}", "Create it.")
    if not _writable(path.parent) or (path.exists() and not os.access(path, os.W_OK)):
        return fail("Database", f"{path} cannot be written", _PERMIT)
    if not path.exists():
        advice = "The first start creates it. If the bot has run before, check DATABASE_PATH."
        return note("Database", f"there is no {path}", advice)
    return None


def _key(database: Path) -> Finding:
    path = key_path(database)
    try:
        check_key(database)
    except WrongKey as error:
        return fail("Key", f"{error.fact}, so the bot will not start", error.ADVICE)
    except OSError as error:
        return fail("Key", f"{path}: {error.strerror}", _PERMIT)
    if not key_beside(database):
        return note("Key", f"there is no {path} yet", "The next start creates it.")
    return ok("Key", f"{path} fits")


def _backups(settings: Settings) -> Finding:
    if not settings.scheduled_backups:
        return note("Backups", "none are scheduled", "Unset SCHEDULED_BACKUPS.")
    folder = settings.backup_path
    # The bot creates the folders that are missing.
    existing = next(p for p in (folder, *folder.resolve().parents) if os.access(p, os.F_OK))
    if not _writable(existing):
        return fail("Backups", f"{existing} is not a folder that can be written", _PERMIT)
    now = time.time()
    if not (made := backups_in(folder, now)):
        return note("Backups", f"none in {folder} yet", "The bot makes the first when it starts.")
    hours = (now - max(made.values())) / 3600
    fact = f"{len(made)} in {folder}, the newest {hours:.1f} h old"
    if hours > settings.backup_hours + GRACE_HOURS:
        return fail("Backups", fact, "One is overdue. Start the bot, or read its log.")
    return ok("Backups", fact)


def _writable(folder: Path) -> bool:
    return os.access(folder, os.W_OK | os.X_OK) and folder.is_dir()
