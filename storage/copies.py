"""Copies of the database, for backups, upgrades and restores."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from storage.connections import read_only


def copy_database(path: Path, copy: Path) -> None:
    """Write a compact copy, even while the bot runs. It appears whole or not at all.

    Blocks. Raises OSError or sqlite3.Error.
    """
    with TemporaryDirectory(dir=copy.parent, prefix=".durak-") as folder:
        _vacuum_into(path, partial := Path(folder, copy.name))
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.chmod(0o600)
        partial.replace(copy)


def _vacuum_into(path: Path, copy: Path) -> None:
    with closing(sqlite3.connect(read_only(path), uri=True)) as connection:
        connection.execute("VACUUM INTO ?", (str(copy.resolve()),))
    with closing(sqlite3.connect(copy)) as connection, connection:
        # Without `alive_at`, a restore counts as a long outage: games may have gone on since.
        if connection.execute("SELECT 1 FROM sqlite_schema WHERE name = 'meta'").fetchall():
            connection.execute("DELETE FROM meta WHERE name = 'alive_at'")
