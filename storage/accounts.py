"""All that is stored about one player: reading it out, and erasing what is personal."""

from hashlib import sha256
from typing import Any

from storage import ledger
from storage.database import Reader, Transaction

_OWN_TABLES = (
    "results",
    "rating_changes",
    "tallies",
    "achievements",
    "honours",
    "collectibles",
    "entries",
    "friendships",
    "friend_links",
    "payments",
)
_STORED = {
    "player": "SELECT * FROM players WHERE id = :id",
    "balances": "SELECT * FROM balances WHERE account = :account",
    "transfers": """SELECT * FROM transfers WHERE source = :account AND source != 'house'
                    UNION ALL SELECT * FROM transfers WHERE target = :account AND target != 'house'
                    ORDER BY id""",
    "seats": "SELECT table_id, number FROM seats WHERE player_id = :id",
    **{table: f"SELECT * FROM {table} WHERE player_id = :id" for table in _OWN_TABLES},
    "reports_made": "SELECT * FROM reports WHERE reporter_id = :id",
    # Who made them is their own data.
    "reports_received": "SELECT table_id, cause, at FROM reports WHERE accused_id = :id",
}
_ERASED = (
    "DELETE FROM friendships WHERE player_id = :id OR friend_id = :id",
    "DELETE FROM friend_links WHERE player_id = :id",
    "DELETE FROM outbox WHERE NOT in_group AND owner_id = :id",
    "DELETE FROM screens WHERE NOT in_group AND owner_id = :id",
)


async def everything(db: Reader, player_id: int) -> dict[str, list[dict[str, Any]]]:
    values = {"id": player_id, "account": ledger.of_player(player_id)}
    return {name: list(map(dict, await db.all(sql, values))) for name, sql in _STORED.items()}


async def erase(tx: Transaction, player_id: int, telegram_id: int) -> None:
    """Leaves a trace by which the same person is known again. The caller blanks the player."""
    await tx.update("players", player_id, {"trace": _trace(telegram_id)})
    for sql in _ERASED:
        await tx.run(sql, {"id": player_id})


async def claim_erased(tx: Transaction, telegram_id: int) -> int | None:
    """The account that this person deleted, if any. It can be claimed once."""
    sql = "UPDATE players SET trace = NULL WHERE trace = ? RETURNING id"
    return next(iter(await tx.column(sql, (_trace(telegram_id),))), None)


def _trace(telegram_id: int) -> str:
    return sha256(f"durak account {telegram_id}".encode()).hexdigest()
