"""`durak restore`: put a copy in the database's place, and keep what was there."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from filelock import Timeout

from bot.errors import OperatorError
from storage.copies import copy_database
from storage.database import lock_beside
from storage.traces import key_path


def restore(file: Path, database: Path) -> None:
    """The copy may be of any version. Raises OperatorError."""
    target = database.resolve()
    try:
        with lock_beside(target), TemporaryDirectory(dir=target.parent, prefix=".durak-") as folder:
            # Copying also marks it as a copy, so that running games wait for their players.
            copy_database(file, copy := Path(folder, target.name))
            _verify(copy)
            kept = _move_away(target)
            copy.rename(target)
    except Timeout:
        raise OperatorError(f"the bot is using {database}; stop it first") from None
    except (OSError, sqlite3.Error) as error:
        raise OperatorError(f"cannot restore {file}: {error}") from None
    print(f"Restored {database} from {file}.")
    if kept:
        print(f"The database that it replaces is in {kept}.")
    if not key_path(database).exists():
        print(f"{key_path(database)} is missing. Put your copy there before you start the bot.")


def _verify(copy: Path) -> None:
    with closing(sqlite3.connect(copy)) as connection:
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")
        if not connection.execute("SELECT 1 FROM sqlite_schema WHERE name = 'seats'").fetchone():
            raise sqlite3.DatabaseError("it is not a database of this bot")


def _move_away(database: Path) -> Path | None:
    """Also its journals, which SQLite would otherwise apply to the restored file."""
    files = [Path(f"{database}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]
    if not (present := [file for file in files if file.exists()]):
        return None
    name = f"{database.name}.replaced-{datetime.now(UTC):%Y%m%d}-"
    folder = Path(mkdtemp(prefix=name, dir=database.parent))
    for file in present:
        file.rename(folder / file.name)
    return folder
