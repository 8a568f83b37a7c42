"""Groups and their settings."""

import json
from dataclasses import replace
from typing import Any

from engine.table import Group, Setup
from storage.database import Reader, Row, Transaction


async def get(db: Reader, group_id: int) -> Group | None:
    row = await db.one("SELECT * FROM groups WHERE id = ?", (group_id,))
    return _group(row) if row else None


async def id_of(db: Reader, telegram_id: int) -> int | None:
    row = await db.one(
        "SELECT id FROM groups WHERE telegram_id = ? OR former_id = ?", (telegram_id,) * 2
    )
    return row["id"] if row else None


async def add(tx: Transaction, group: Group) -> Group:
    return replace(group, id=await tx.insert("groups", _row(group)))


def save(tx: Transaction, group: Group) -> None:
    tx.queue_update("groups", group.id, _row(group))


async def basic_ids(db: Reader, title: str, most: int) -> list[int]:
    """The Telegram ids of the latest groups with this title that are not supergroups yet."""
    return await db.column(
        """SELECT telegram_id FROM groups WHERE telegram_id BETWEEN -999999999999 AND 0
           AND title = ? AND present ORDER BY id DESC LIMIT ?""",
        (title, most),
    )


async def delete_unused(tx: Transaction, group_id: int) -> bool:
    """Delete a group. Returns False, and keeps it, if it has had a table or an event."""
    return bool(
        await tx.all(
            """DELETE FROM groups WHERE id = :id
               AND NOT EXISTS (SELECT 1 FROM tables WHERE group_id = :id)
               AND NOT EXISTS (SELECT 1 FROM nights WHERE group_id = :id)
               AND NOT EXISTS (SELECT 1 FROM tournaments WHERE group_id = :id) RETURNING id""",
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


def _row(group: Group) -> dict[str, Any]:
    return {
        "telegram_id": group.telegram_id,
        "former_id": group.former_id,
        "title": group.title,
        "language": group.language,
        "present": group.present,
        "greeted": group.greeted,
        "admins_open": group.admins_open,
        "pictures": group.pictures,
        "topic": group.topic,
        "default_setup": group.default_setup and str(group.default_setup),
        "last_setup": str(group.last_setup),
        "barred": json.dumps(sorted(group.barred)),
        "expelled": json.dumps(sorted(group.expelled)),
        "status_at": json.dumps(group.status_at),
    }


def _group(row: Row) -> Group:
    return Group(
        id=row["id"],
        telegram_id=row["telegram_id"],
        former_id=row["former_id"],
        title=row["title"],
        language=row["language"],
        present=bool(row["present"]),
        greeted=bool(row["greeted"]),
        admins_open=bool(row["admins_open"]),
        pictures=bool(row["pictures"]),
        topic=row["topic"],
        default_setup=row["default_setup"] and Setup.parse(row["default_setup"]),
        last_setup=Setup.parse(row["last_setup"]),
        barred=frozenset(json.loads(row["barred"])),
        expelled=frozenset(json.loads(row["expelled"])),
        status_at=tuple(json.loads(row["status_at"])),
    )
