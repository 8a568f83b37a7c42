"""A connection to the file, with a thread for the statements that take long."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import aiosqlite


class Connection(NamedTuple):
    """Two ways to one SQLite connection. Only one of them may be in use at a time."""

    direct: sqlite3.Connection
    """On the event loop. A look-up by key takes a tenth of a trip to the thread."""
    threaded: aiosqlite.Connection


@asynccontextmanager
async def connect(path: Path | str, *, uri: bool = False) -> AsyncIterator[Connection]:
    direct = sqlite3.connect(path, isolation_level=None, uri=uri, check_same_thread=False)
    direct.row_factory = sqlite3.Row
    async with aiosqlite.Connection(lambda: direct, iter_chunk_size=64) as threaded:
        yield Connection(direct, threaded)


def read_only(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def has_table(connection: sqlite3.Connection, name: str) -> bool:
    query = "SELECT 1 FROM sqlite_schema WHERE name = ?"
    return bool(connection.execute(query, (name,)).fetchall())
