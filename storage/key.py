"""The database's secret key. It is a file of its own, so that a replica alone reveals no id.

The database holds only the key's fingerprint, by which a missing or wrong key is noticed.
Everything here blocks, and raises OSError or sqlite3.Error.
"""

import hmac
import secrets
import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path

from storage.connections import has_table, read_only
from storage.files import written_whole


class WrongKey(Exception):
    """The key file is missing, or is not the one that the database was used with."""

    ADVICE = (
        "Put the right file there, or take it from a backup with `durak restore --key-only FILE`. "
        "If no copy is left, run `durak forget-key`."
    )

    def __init__(self, fact: str) -> None:
        super().__init__(f"{fact}. {self.ADVICE}")
        self.fact = fact


def key_path(database: Path) -> Path:
    return Path(f"{database}.key")


def keyed(key: bytes, text: str) -> str:
    return "keyed:" + hmac.new(key, text.encode(), sha256).hexdigest()


def trace_of(key: bytes, telegram_id: int) -> str:
    return keyed(key, sha256(f"durak account {telegram_id}".encode()).hexdigest())


def fingerprint(key: bytes) -> str:
    return keyed(key, "fingerprint")


def fits(database: Path, key: bytes) -> bool:
    """Whether the database, of any version, was last used with this key or with none."""
    with closing(sqlite3.connect(read_only(database), uri=True)) as db:
        query = "SELECT 1 FROM meta WHERE name = 'key' AND value != ?"
        return not (has_table(db, "meta") and db.execute(query, (fingerprint(key),)).fetchall())


def key_beside(database: Path) -> bytes:
    """What the key file holds, if there is one."""
    path = key_path(database)
    return path.read_bytes().strip() if path.exists() else b""


def save_key(database: Path, key: bytes) -> None:
    with written_whole(key_path(database), database) as draft:
        draft.write_bytes(key + b"\n")


def check_key(database: Path) -> None:
    """Raises WrongKey."""
    if not fits(database, key := key_beside(database)):
        fault = "is not this database's key" if key else "is missing"
        raise WrongKey(f"{key_path(database)} {fault}")


def load_key(database: Path) -> bytes:
    """Only a database that has no key yet gets a new one. Raises WrongKey."""
    check_key(database)
    if not key_beside(database):
        save_key(database, secrets.token_hex(32).encode())
    return key_beside(database)


def forget_key(database: Path) -> None:
    """Let the database take whichever key it next meets."""
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("DELETE FROM meta WHERE name = 'key'")
