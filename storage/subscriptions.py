"""A player's groups: where they were seen or have played, and whose games they want told."""

from collections.abc import Iterable

from storage.database import Reader, Transaction


async def member_of(db: Reader, player_id: int, most: int) -> list[int]:
    """The groups in which they have been seen, the newest first."""
    sql = "SELECT group_id FROM members WHERE player_id = ? ORDER BY rowid DESC LIMIT ?"
    return await db.column(sql, (player_id, most))


async def is_member(db: Reader, player_id: int, group_id: int) -> bool:
    sql = "SELECT 1 FROM members WHERE player_id = ? AND group_id = ?"
    return bool(await db.one(sql, (player_id, group_id)))


def set_member(tx: Transaction, player_id: int, group_id: int, *, inside: bool) -> None:
    add = "REPLACE INTO members SELECT id, ?2 FROM players WHERE id = ?1 AND telegram_id"
    remove = "DELETE FROM members WHERE player_id = ? AND group_id = ?"
    tx.queue(add if inside else remove, (player_id, group_id))


async def played_in(db: Reader, player_id: int) -> list[int]:
    """The groups at whose tables they have sat, the latest first."""
    return await db.column(
        """SELECT group_id FROM seats JOIN tables ON id = table_id
           WHERE player_id = ? AND group_id NOTNULL GROUP BY group_id ORDER BY max(id) DESC""",
        (player_id,),
    )


async def groups_of(db: Reader, player_id: int) -> list[int]:
    return await db.column("SELECT group_id FROM subscriptions WHERE player_id = ?", (player_id,))


async def not_told_within(db: Reader, group_id: int, seconds: float, now: float) -> list[int]:
    sql = "SELECT player_id FROM subscriptions WHERE group_id = ? AND abs(? - told_at) >= ?"
    return await db.column(sql, (group_id, now, seconds))


def add(tx: Transaction, group_id: int, player_id: int) -> None:
    sql = "INSERT OR IGNORE INTO subscriptions (group_id, player_id) VALUES (?, ?)"
    tx.queue(sql, (group_id, player_id))


def remove(tx: Transaction, group_id: int, player_id: int) -> None:
    sql = "DELETE FROM subscriptions WHERE group_id = ? AND player_id = ?"
    tx.queue(sql, (group_id, player_id))


def mark_told(tx: Transaction, group_id: int, player_ids: Iterable[int], at: float) -> None:
    tx.queue_many(
        "UPDATE subscriptions SET told_at = ? WHERE group_id = ? AND player_id = ?",
        [(at, group_id, player_id) for player_id in player_ids],
    )
