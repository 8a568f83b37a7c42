"""Groups' championships: their dates, the games that count, and the final tables."""

from collections.abc import Iterable

from engine.scoring.championship import Championship, Entrant
from storage.database import Reader, Transaction
from storage.rows import from_row


async def get(db: Reader, championship_id: int) -> Championship | None:
    row = await db.one("SELECT * FROM group_leagues WHERE id = ?", (championship_id,))
    return from_row(Championship, row) if row else None


async def of_group(db: Reader, group_id: int) -> list[Championship]:
    """The latest first."""
    sql = "SELECT * FROM group_leagues WHERE group_id = ? ORDER BY starts_at DESC"
    return [from_row(Championship, row) for row in await db.all(sql, (group_id,))]


async def open_until(db: Reader, at: float, most: int) -> list[Championship]:
    """Those that are not closed, and end no later than `at`."""
    sql = """SELECT * FROM group_leagues WHERE games IS NULL AND ends_at <= ?
             ORDER BY ends_at LIMIT ?"""
    return [from_row(Championship, row) for row in await db.all(sql, (at, most))]


def add(tx: Transaction, championship: Championship) -> None:
    sql = "INSERT INTO group_leagues (group_id, starts_at, ends_at, by_admin) VALUES (?, ?, ?, ?)"
    tx.queue(sql, (championship.group_id, *championship.dates, championship.by_admin))


def delete(tx: Transaction, championship_id: int) -> None:
    tx.queue("DELETE FROM group_leagues WHERE id = ?", (championship_id,))


def close(tx: Transaction, championship_id: int, games: int, entrants: Iterable[Entrant]) -> None:
    tx.queue_update("group_leagues", championship_id, {"games": games})
    tx.queue_many(
        "INSERT INTO league_entrants VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        ((championship_id, position, *entrant) for position, entrant in enumerate(entrants)),
    )


async def entrants(db: Reader, championship_id: int) -> tuple[Entrant, ...]:
    sql = "SELECT * FROM league_entrants WHERE league_id = ? ORDER BY position"
    return tuple(Entrant(*row[2:]) for row in await db.all(sql, (championship_id,)))


async def counted_games(db: Reader, championship: Championship) -> list[int]:
    """Its tables in the order of their ending: none that is void or had a computer."""
    return await db.column(
        """SELECT id FROM tables
           WHERE phase = 'finished' AND group_id = ? AND touched_at >= ? AND touched_at < ?
           AND EXISTS (SELECT 1 FROM results WHERE table_id = id AND NOT voided)
           AND NOT EXISTS (SELECT 1 FROM seats WHERE table_id = id AND computer NOTNULL)
           ORDER BY touched_at, id""",
        (championship.group_id, championship.starts_at, championship.ends_at),
    )


async def latest_topic(db: Reader, group_id: int) -> int | None:
    """Where the group's last game was played."""
    sql = """SELECT topic FROM tables WHERE phase = 'finished' AND group_id = ?
             ORDER BY touched_at DESC LIMIT 1"""
    return await db.value(sql, (group_id,))
