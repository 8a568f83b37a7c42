"""A player's groups: where they have played, and of whose games they want to be told."""

from collections.abc import Iterable

from storage.database import Reader, Transaction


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
