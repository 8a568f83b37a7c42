"""Groups and their settings."""

from collections.abc import Mapping
from typing import Any

from storage.database import Reader, Row, Transaction


async def get(db: Reader, group_id: int) -> Row | None:
    return await db.one("SELECT * FROM groups WHERE id = ?", (group_id,))


async def id_of(db: Reader, telegram_id: int) -> int | None:
    return await db.value(
        "SELECT id FROM groups WHERE telegram_id = ? OR former_id = ?", (telegram_id,) * 2
    )


async def add(tx: Transaction, row: Mapping[str, Any]) -> int:
    return await tx.insert("groups", row)


def save(tx: Transaction, group_id: int, row: Mapping[str, Any]) -> None:
    tx.queue_update("groups", group_id, row)


async def basic_ids(db: Reader, title: str, most: int) -> list[int]:
    """The Telegram ids of the latest groups with this title that are not supergroups yet."""
    return await db.column(
        """SELECT telegram_id FROM groups WHERE telegram_id BETWEEN -999999999999 AND 0
           AND title = ? AND present ORDER BY id DESC LIMIT ?""",
        (title, most),
    )


async def delete_unused(tx: Transaction, group_id: int) -> bool:
    """Delete a group. Returns False, and keeps it, if it has had a table, an event or puzzles."""
    return bool(
        await tx.all(
            """DELETE FROM groups WHERE id = :id
               AND NOT EXISTS (SELECT 1 FROM mornings WHERE in_group = TRUE AND owner_id = :id)
               AND NOT EXISTS (SELECT 1 FROM tables WHERE group_id = :id)
               AND NOT EXISTS (SELECT 1 FROM events WHERE group_id = :id) RETURNING id""",
            {"id": group_id},
        )
    )


async def recent_players(db: Reader, group_id: int, most: int) -> list[int]:
    """Who sat at the group's latest tables or was removed from them, latest first."""
    return await db.column(
        """
        WITH latest AS (SELECT id, removed FROM tables WHERE group_id = ? ORDER BY id DESC LIMIT 50)
        SELECT player_id FROM (
            SELECT id, player_id FROM latest JOIN seats ON table_id = id
            UNION ALL
            SELECT latest.id, value FROM latest, json_each(removed)
        ) GROUP BY player_id ORDER BY max(id) DESC LIMIT ?
        """,
        (group_id, most),
    )
