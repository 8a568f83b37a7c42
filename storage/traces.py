"""The hash that is kept of a deleted account's Telegram id, to recognise a returning person.

Ids are few enough to brute-force, so the hash has a key. A new token changes nothing.
"""

from storage.database import Reader, Transaction
from storage.key import trace_of


def leave(tx: Transaction, player_id: int, trace: str) -> None:
    tx.queue_update("players", player_id, {"trace": trace})


async def claim(tx: Transaction, key: bytes, telegram_id: int) -> int | None:
    """The account that this person deleted, if any. It can be claimed once."""
    sql = "UPDATE players SET trace = NULL WHERE trace = ? RETURNING id"
    return await tx.value(sql, (trace_of(key, telegram_id),))


async def of_account(db: Reader, key: bytes, player_id: int) -> str | None:
    """The trace of this account's owner. None if it is deleted, and they have come back."""
    row = await db.one("SELECT telegram_id, trace FROM players WHERE id = ?", (player_id,))
    if row and row["telegram_id"]:
        return trace_of(key, row["telegram_id"])
    return row["trace"] if row else None


async def deleted_account(db: Reader, key: bytes, telegram_id: int) -> int | None:
    return await db.value("SELECT id FROM players WHERE trace = ?", (trace_of(key, telegram_id),))


async def all_accounts(db: Reader, key: bytes) -> dict[str, int]:
    """Everybody's latest account, by trace. It takes seconds for a million."""
    rows = await db.all(
        "SELECT id, telegram_id, trace FROM players WHERE telegram_id OR trace NOTNULL"
    )
    return {trace or trace_of(key, telegram_id): id_ for id_, telegram_id, trace in rows}
