"""Players and their preferences."""

import json
from dataclasses import asdict, replace
from typing import Any

from engine.ai import Level
from engine.table import Player, Preferences
from storage.database import Reader, Row, Transaction


async def get(db: Reader, player_id: int) -> Player | None:
    row = await db.one("SELECT * FROM players WHERE id = ?", (player_id,))
    return _player(row) if row else None


async def id_of(db: Reader, telegram_id: int) -> int | None:
    row = await db.one("SELECT id FROM players WHERE telegram_id = ?", (telegram_id,))
    return row["id"] if row else None


async def computers(db: Reader, level: Level) -> list[int]:
    return await db.column("SELECT id FROM players WHERE computer = ? ORDER BY id", (level,))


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


async def add(tx: Transaction, player: Player) -> Player:
    return replace(player, id=await tx.insert("players", _row(player)))


def save(tx: Transaction, player: Player) -> None:
    tx.queue_update("players", player.id, _row(player))


def _in_any_case(char: str) -> str:
    cases = {case for case in (char, char.lower(), char.upper(), char.casefold()) if len(case) == 1}
    return f"[{''.join(cases)}]" if len(cases) > 1 or char in "*?[" else char


def _row(player: Player) -> dict[str, Any]:
    return {
        "telegram_id": player.telegram_id,
        "name": player.name,
        "client_language": player.client_language,
        "reachable": player.reachable,
        "preferences": json.dumps(asdict(player.preferences)),
        "rating": player.rating,
        "bonus_at": player.bonus_at,
        "topped_up_at": player.topped_up_at,
        "premium_until": player.premium_until,
        "premium": player.premium,
        "status_at": json.dumps(player.status_at),
        "ban_reason": player.ban_reason,
        "banned_until": player.banned_until,
        "name_hidden": player.name_hidden,
        "former_ids": json.dumps(player.former_ids),
    }


def _player(row: Row) -> Player:
    return Player(
        id=row["id"],
        telegram_id=row["telegram_id"],
        name=row["name"],
        client_language=row["client_language"],
        reachable=bool(row["reachable"]),
        preferences=_preferences(row["preferences"]),
        computer=row["computer"] and Level(row["computer"]),
        rating=row["rating"],
        bonus_at=row["bonus_at"],
        topped_up_at=row["topped_up_at"],
        premium_until=row["premium_until"],
        premium=bool(row["premium"]),
        status_at=tuple(json.loads(row["status_at"])),
        ban_reason=row["ban_reason"],
        banned_until=row["banned_until"],
        name_hidden=bool(row["name_hidden"]),
        former_ids=tuple(json.loads(row["former_ids"])),
    )


def _preferences(text: str) -> Preferences:
    stored = json.loads(text)
    return Preferences(**stored | {"muted": tuple(stored.get("muted", ()))})
