"""Bans and deletions, which no restore may take back. Each is stored twice.

The table `journal` lists those that the database knows of. A file beside it, which a restore leaves
alone, lists all, as JSON lines. Both name a person only by their trace (see `traces.py`).
"""

import filecmp
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from storage.database import Reader, Transaction
from storage.files import written_whole
from storage.key import fingerprint

DELETION, SANCTION = "deletion", "sanction"


class Entry(NamedTuple):
    """It replaces any earlier one about the same person and subject."""

    at: float
    trace: str
    subject: str
    """`DELETION`, `SANCTION`, or the Telegram id of a group that has barred or unbarred them."""
    facts: dict[str, Any]


async def noted_at(db: Reader, trace: str, subject: str) -> float:
    """The time of the entry, or 0."""
    sql = "SELECT at FROM journal WHERE (trace, subject) = (?, ?)"
    return await db.value(sql, (trace, subject)) or 0


async def entries(db: Reader) -> list[Entry]:
    rows = await db.all("SELECT at, trace, subject, facts FROM journal")
    return [Entry(at, trace, subject, json.loads(facts)) for at, trace, subject, facts in rows]


async def is_overtaken(db: Reader, deletion: Entry, player_id: int) -> bool:
    """Whether the account is younger than the deletion: a release with no journal has made it."""
    sql = "SELECT min(at) FROM transfers WHERE target = 'player:' || ? AND target != 'house'"
    return bool((await db.value(sql, (player_id,)) or 0) > deletion.at)


def save(tx: Transaction, entry: Entry) -> None:
    sql = "REPLACE INTO journal (at, trace, subject, facts) VALUES (?, ?, ?, ?)"
    tx.queue(sql, (*entry[:3], json.dumps(entry.facts)))


def path_for(database: Path, key: bytes) -> Path:
    """Named after the key, since traces made with another mean nothing."""
    return database.with_name(f"bans-{fingerprint(key)[-8:]}.journal")


def read(file: Path) -> list[Entry]:
    """The oldest first. Raises OSError."""
    found = []
    for line in file.read_bytes().splitlines() if file.exists() else ():
        with suppress(ValueError, TypeError):  # a line that a crash cut short
            found.append(Entry(*json.loads(line)))
    return sorted(found, key=lambda entry: entry.at)


def append(file: Path, entry: Entry) -> None:
    """Raises OSError."""
    with file.open("a", encoding="utf-8") as journal:
        journal.write(_line(entry))


def merge(file: Path, more: Iterable[Entry], database: Path) -> None:
    """Write the file anew, with these entries too. Raises OSError."""
    lines = dict.fromkeys(map(_line, sorted([*read(file), *more], key=lambda entry: entry.at)))
    if lines and not (file.exists() and file.read_bytes() == "".join(lines).encode()):
        with written_whole(file, database) as draft:
            draft.write_text("".join(lines), encoding="utf-8")


def carry(source: Path, target: Path, database: Path) -> None:
    """Merge the journals of one folder into those of another. Raises OSError."""
    for file in source.glob("bans-*.journal"):
        copy = target / file.name
        if not copy.exists() or not filecmp.cmp(file, copy):
            merge(copy, read(file), database)


def _line(entry: Entry) -> str:
    return json.dumps(entry) + "\n"
