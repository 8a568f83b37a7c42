"""Copies of the database, for backups, upgrades and restores."""

import sqlite3
from contextlib import closing
from pathlib import Path

from storage import companions
from storage.connections import has_table, read_only
from storage.files import written_whole

COPY_MARK = 0x434F5059
"""A copy's `application_id`. Unlike a row, that has a place in every version's file."""


def copy_database(path: Path, copy: Path) -> None:
    """Write a compact copy with the companions in it, even while the bot runs.

    It appears whole or not at all. Blocks. Raises OSError or sqlite3.Error.
    """
    with written_whole(copy, path) as draft:
        _vacuum_into(path, draft)
        companions.pack(draft, path)


def _vacuum_into(path: Path, copy: Path) -> None:
    with closing(sqlite3.connect(read_only(path), uri=True)) as connection:
        connection.execute("VACUUM INTO ?", (str(copy.resolve()),))
    with closing(sqlite3.connect(copy)) as connection, connection:
        connection.execute(f"PRAGMA application_id = {COPY_MARK}")
        # Without `alive_at`, a restore counts as a long outage: games may have gone on since.
        if has_table(connection, "meta"):
            connection.execute("DELETE FROM meta WHERE name = 'alive_at'")
