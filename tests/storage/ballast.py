"""A large database, on which the tests' queries are run again to see whether they grow with it.

It counts the steps of SQLite's virtual machine, so the result is the same on any computer.
"""

import sqlite3
from contextlib import suppress

from bot.core.core import Core
from storage.database import QuickReader, Reader, Transaction

ROWS = 3000
"""In each table. A walk over them takes several steps a row, and a look-up a few dozen in all."""

# These hold a few rows, or only work under way.
_LEFT_EMPTY = ("meta", "outbox", "screens", "seasons")
# Row `i` has `i` in every column, except for these, in which many rows of a real database agree.
_COMMON = {
    "faces": {"image": "NULL"},
    "group_leagues": {"games": "NULL"},
    "players": {
        "telegram_id": "iif(i % 2, i, NULL)",
        "name": "'North'",
        "reachable": "FALSE",
        "preferences": "'{}'",
        "computer": "NULL",
        "former_ids": "json_array(i + 1)",
        "premium_until": "NULL",
    },
    "tables": {"phase": "'finished'"},
    "transfers": {"currency": "'credits'", "source": "'house'", "target": "'player:' || i"},
    "news": {"sent_to": "0", "done": "TRUE"},
    "reports": {"closed": "FALSE"},
    "events": {"stage": "iif(i % 2, 'draft', 'finished')", "repeats": "0"},
}


class Ballast:
    def __init__(self, path):
        """`path` is an empty database of the current schema."""
        self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        self._db.execute("PRAGMA synchronous = OFF")
        tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
        for (table,) in self._db.execute(tables).fetchall():
            if table not in _LEFT_EMPTY:
                self._fill(table)
        self._db.execute("PRAGMA foreign_keys = ON")
        self._starting = False
        self._tried = set()
        self._faults = []

    def close(self):
        self._db.close()

    def watch(self, patch):
        """Try each query that the bot runs from now on. Returns a list that gets their faults."""
        read, read_quickly, run_queued = Reader.all, QuickReader.all, Transaction.run_queued

        def in_a_thread(reader, sql, values=()):
            if not reader._connection.direct.in_transaction:  # a snapshot serves no running bot
                self._try(sql, values, on_the_loop=False)
            return read(reader, sql, values)

        def on_the_loop(reader, sql, values=()):
            self._try(sql, values, on_the_loop=True)
            return read_quickly(reader, sql, values)

        def queued(tx):
            for sql, values in tx.statements:
                self._try(sql, values, on_the_loop=True)
            run_queued(tx)

        async def starting(core):
            """The start may read whole tables, since nobody is playing yet."""
            self._starting = True
            try:
                await start(core)
            finally:
                self._starting = False

        start = Core.start
        patch.setattr(Core, "start", starting)
        patch.setattr(Reader, "all", in_a_thread)
        patch.setattr(QuickReader, "all", on_the_loop)
        patch.setattr(Transaction, "run_queued", queued)
        self._faults = []
        return self._faults

    def _try(self, sql, values, *, on_the_loop):
        """A query in a thread may take long, but its rows come back to the event loop."""
        if self._starting or (sql, on_the_loop) in self._tried or sql.startswith("PRAGMA"):
            return
        self._tried.add((sql, on_the_loop))
        steps, rows = self._cost(sql, values)
        if (on_the_loop and steps >= ROWS) or rows >= ROWS / 2:
            self._faults.append(f"{steps} steps and {rows} rows: {' '.join(sql.split())}")

    def _cost(self, sql, values):
        steps, rows = [], []
        self._db.execute("BEGIN")
        self._db.set_progress_handler(lambda: steps.append(1), 1)
        try:
            with suppress(sqlite3.IntegrityError):
                rows = self._db.execute(sql, values).fetchall()
        finally:
            self._db.set_progress_handler(None, 1)
            self._db.rollback()
        return len(steps), len(rows)

    def _fill(self, table):
        columns = self._db.execute("SELECT name FROM pragma_table_info(?)", (table,))
        values = ", ".join(_COMMON.get(table, {}).get(name, "i") for (name,) in columns)
        numbers = f"SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {ROWS}"
        self._db.execute(
            f"WITH RECURSIVE n(i) AS ({numbers}) REPLACE INTO {table} SELECT {values} FROM n"
        )
