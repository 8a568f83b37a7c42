"""Players and their preferences."""

from collections.abc import Mapping
from typing import Any

from engine.ai import Character
from storage.database import Reader, Row, Transaction


async def get(db: Reader, player_id: int) -> Row | None:
    return await db.one("SELECT * FROM players WHERE id = ?", (player_id,))


async def id_of(db: Reader, telegram_id: int) -> int | None:
    return await db.value("SELECT id FROM players WHERE telegram_id = ?", (telegram_id,))


async def with_handle(db: Reader, handle: str) -> int | None:
    return await db.value("SELECT id FROM players WHERE handle = ?", (handle,))


async def characters(db: Reader) -> dict[Character, int]:
    sql = "SELECT computer, min(id) FROM players WHERE computer NOTNULL GROUP BY computer"
    return await db.pairs(sql)


async def latest_account(db: Reader, player_id: int) -> int:
    """The id of the latest account of the person who had this one."""
    sql = """SELECT max(id) FROM players
             WHERE former_ids != '[]' AND json_extract(former_ids, '$[0]') = (
                 SELECT coalesce(json_extract(former_ids, '$[0]'), id) FROM players WHERE id = ?)"""
    return await db.value(sql, (player_id,)) or player_id


async def named_like(db: Reader, text: str, most: int) -> list[int]:
    """Those whose name holds this text, in any case; the latest accounts first."""
    # LIKE folds the case of ASCII letters only, so each letter's cases are spelled out for GLOB.
    pattern = f"*{''.join(map(_in_any_case, text))}*"
    sql = "SELECT id FROM players WHERE telegram_id AND name GLOB ? ORDER BY id DESC LIMIT ?"
    return await db.column(sql, (pattern, most))


async def premium_outdated(db: Reader, now: float) -> list[int]:
    """Those whose `premium` no longer agrees with their `premium_until`."""
    return await db.column(
        """SELECT id FROM players WHERE premium = TRUE AND premium_until <= :now
           UNION ALL SELECT id FROM players WHERE premium = FALSE AND premium_until > :now""",
        {"now": now},
    )


async def add(tx: Transaction, row: Mapping[str, Any]) -> int:
    return await tx.insert("players", row)


def save(tx: Transaction, player_id: int, row: Mapping[str, Any]) -> None:
    tx.queue_update("players", player_id, row)


def _in_any_case(char: str) -> str:
    cases = {case for case in (char, char.lower(), char.upper(), char.casefold()) if len(case) == 1}
    return f"[{''.join(cases)}]" if len(cases) > 1 or char in "*?[" else char
