"""Players."""

import json
from dataclasses import asdict, replace
from typing import Any

from storage.database import Reader, Row, Transaction
from storage.model.people import Player, Preferences


async def get(db: Reader, player_id: int) -> Player | None:
    row = await db.one("SELECT * FROM players WHERE id = ?", (player_id,))
    return _player(row) if row else None


async def id_of(db: Reader, telegram_id: int) -> int | None:
    row = await db.one("SELECT id FROM players WHERE telegram_id = ?", (telegram_id,))
    return row["id"] if row else None


async def add(tx: Transaction, player: Player) -> Player:
    return replace(player, id=await tx.insert("players", _row(player)))


async def save(tx: Transaction, player: Player) -> None:
    await tx.update("players", player.id, _row(player))


def _row(player: Player) -> dict[str, Any]:
    return {
        "telegram_id": player.telegram_id,
        "name": player.name,
        "client_language": player.client_language,
        "reachable": player.reachable,
        "preferences": json.dumps(asdict(player.preferences)),
    }


def _player(row: Row) -> Player:
    return Player(
        id=row["id"],
        telegram_id=row["telegram_id"],
        name=row["name"],
        client_language=row["client_language"],
        reachable=bool(row["reachable"]),
        preferences=Preferences(**json.loads(row["preferences"])),
    )
