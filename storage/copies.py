"""Copies of the database, for backups, upgrades and restores.

A copy carries the key in a table of its own, which makes it enough for a restore on a new machine.
Everything here blocks, and raises OSError or sqlite3.Error.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from storage.connections import has_table, read_only
from storage.files import written_whole
from storage.key import fits, key_beside, save_key

COPY_MARK = 0x434F5059
"""A copy's `application_id`. It is in the file's header, so it needs no particular schema."""


def copy_database(path: Path, copy: Path) -> None:
    """Write a compact copy, even while the bot runs. It appears whole or not at all."""
    with written_whole(copy, path) as draft:
        _vacuum_into(path, draft)
        if (key := key_beside(path)) and fits(draft, key):
            _pack_key(draft, key)


def packed_key(copy: Path) -> bytes:
    """Empty for a replica, and for a backup made by an older version."""
    with closing(sqlite3.connect(read_only(copy), uri=True)) as db:
        if not has_table(db, "packed_key"):
            return b""
        return bytes(db.execute("SELECT key FROM packed_key").fetchone()[0])


def unpack_key(database: Path) -> None:
    """Move the key out of a copy that has become the database, unless another is in its place."""
    if not (key := packed_key(database)):
        return
    if not key_beside(database):
        save_key(database, key)
    if key_beside(database) == key:
        with closing(sqlite3.connect(database)) as db:
            db.executescript("PRAGMA secure_delete = ON; DROP TABLE packed_key")


def _pack_key(copy: Path, key: bytes) -> None:
    with closing(sqlite3.connect(copy)) as db, db:
        db.execute("CREATE TABLE IF NOT EXISTS packed_key AS SELECT ? AS key", (key,))


def _vacuum_into(path: Path, copy: Path) -> None:
    with closing(sqlite3.connect(read_only(path), uri=True)) as connection:
        connection.execute("VACUUM INTO ?", (str(copy.resolve()),))
    with closing(sqlite3.connect(copy)) as connection, connection:
        connection.execute(f"PRAGMA application_id = {COPY_MARK}")
        # Without `alive_at`, a restore counts as a long outage: games may have gone on since.
        if has_table(connection, "meta"):
            connection.execute("DELETE FROM meta WHERE name = 'alive_at'")
