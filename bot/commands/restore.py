"""`durak restore` and `durak forget-key`: recovery after the database or its key is lost."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import Timeout

from bot.errors import OperatorError
from storage import journal
from storage.connections import has_table
from storage.copies import copy_database, packed_key, unpack_key
from storage.database import locked
from storage.files import draft_of, hand_over, set_aside
from storage.key import WrongKey, check_key, fits, forget_key, key_beside, key_path, save_key

# SQLite would apply journals that stayed behind to the restored file.
_SQLITE_SUFFIXES = ("", "-wal", "-shm", "-journal")


def restore(file: Path, database: Path) -> None:
    """Put a copy of any version in the database's place. Raises OperatorError."""
    with _while_stopped(database, f"cannot restore {file}"):
        kept = _replace(database, file)
        _report(database, file, kept)
        try:
            check_key(database)
        except WrongKey as error:
            print(f"The copy holds no key, and the bot will not start yet: {error}")


def restore_key(file: Path, database: Path) -> None:
    """Take the key from a backup, and leave the database as it is. Raises OperatorError."""
    with _while_stopped(database, f"cannot take the key from {file}"):
        key = packed_key(file)
        if not key or not fits(database, key):
            raise OperatorError(f"{file} does not hold the key of {database}; try another backup")
        kept = set_aside(_key_in_the_way(key, database), database)
        save_key(database, key)
    _report(key_path(database), file, kept)


def give_up_key(database: Path) -> None:
    """Let the bot start without its lost key. Raises OperatorError."""
    with _while_stopped(database, f"cannot change {database}"):
        if fits(database, key_beside(database)):
            raise OperatorError(f"{database} lacks no key, so nothing was changed")
        forget_key(database)
    print(
        f"At its next start the bot takes the key in {key_path(database)}, or makes a new one.\n"
        "People who have deleted their accounts will come back as strangers, free of their bans."
    )


@contextmanager
def _while_stopped(database: Path, failure: str) -> Iterator[None]:
    try:
        with locked(database):
            yield
    except Timeout:
        raise OperatorError(f"the bot is using {database}; stop it first") from None
    except (OSError, sqlite3.Error) as error:
        raise OperatorError(f"{failure}: {error}") from None


def _report(restored: Path, source: Path, kept: Path | None) -> None:
    print(f"Restored {restored} from {source}.")
    if kept:
        print(f"What it replaces is in {kept}, until that expires as a backup does.")


def _replace(database: Path, file: Path) -> Path | None:
    """Swap the database for a copy of `file`. Returns the folder that keeps the old files."""
    target = database.resolve()
    with draft_of(target) as copy:
        # Copying also marks it as a copy, so that the bot knows that it was restored.
        copy_database(file, copy)
        _verify(copy)
        hand_over(copy, target)
        if target.exists():
            shutil.copymode(target, copy)
        old = [Path(f"{target}{suffix}") for suffix in _SQLITE_SUFFIXES]
        kept = set_aside(old + _key_in_the_way(packed_key(copy), database), target)
        copy.rename(target)
    unpack_key(database)
    journal.carry(file.parent, database.parent, database)
    return kept


def _key_in_the_way(key: bytes, database: Path) -> list[Path]:
    """The key file, if a copy brings a different key."""
    return [key_path(database)] if key and key != key_beside(database) else []


def _verify(copy: Path) -> None:
    with closing(sqlite3.connect(copy)) as connection:
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")
        if not has_table(connection, "seats"):
            raise sqlite3.DatabaseError("it is not a database of this bot")
