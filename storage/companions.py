"""The files that belong with the database but are kept out of it, and so out of its replicas.

A copy carries them in a table of its own, which makes it enough for a restore on a new machine.
Everything here blocks, and raises OSError or sqlite3.Error.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from storage.connections import has_table, read_only
from storage.files import written_whole
from storage.key import KEY_SUFFIX, fits, key_beside

SUFFIXES = (KEY_SUFFIX,)
"""A companion's path is the database's plus one of these. They are of no use without the key."""

Companions = dict[str, bytes]
"""Each one's content, by its suffix."""


def paths(database: Path) -> dict[str, Path]:
    return {suffix: Path(f"{database}{suffix}") for suffix in SUFFIXES}


def pack(copy: Path, database: Path) -> None:
    """Put the database's companions into its copy, unless they are another database's."""
    if not (key := key_beside(database)) or not fits(copy, key):
        return
    found = [(name, path.read_bytes()) for name, path in paths(database).items() if path.exists()]
    with closing(sqlite3.connect(copy)) as db, db:
        db.execute("CREATE TABLE IF NOT EXISTS companions (suffix TEXT PRIMARY KEY, content BLOB)")
        db.executemany("REPLACE INTO companions VALUES (?, ?)", found)


def packed_in(copy: Path) -> Companions:
    """A replica has none, and neither has a backup made by an older version."""
    with closing(sqlite3.connect(read_only(copy), uri=True)) as db:
        if not has_table(db, "companions"):
            return {}
        return dict(db.execute("SELECT suffix, content FROM companions"))


def key_among(companions: Companions) -> bytes:
    return companions.get(KEY_SUFFIX, b"").strip()


def in_the_way(companions: Companions, database: Path) -> list[Path]:
    """The files beside the database, if they go with another key than these companions."""
    same = not companions or key_beside(database) in (b"", key_among(companions))
    return [] if same else list(paths(database).values())


def put_back(companions: Companions, database: Path) -> None:
    """A file that is there already stays, since it is no older than its copy."""
    for suffix, path in paths(database).items():
        if suffix in companions and not (path.exists() and path.read_bytes().strip()):
            with written_whole(path, database) as draft:
                draft.write_bytes(companions[suffix])


def unpack(database: Path) -> None:
    """Move the companions out of a copy that has taken the database's place."""
    companions = packed_in(database)
    if companions and not in_the_way(companions, database):
        put_back(companions, database)
        with closing(sqlite3.connect(database)) as db:
            db.executescript("PRAGMA secure_delete = ON; DROP TABLE companions")
