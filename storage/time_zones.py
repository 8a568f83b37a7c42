"""How far an organiser's clock is ahead of UTC, in minutes."""

from storage.database import Reader, Transaction


async def get(db: Reader, player_id: int) -> int | None:
    row = await db.one("SELECT minutes FROM time_zones WHERE player_id = ?", (player_id,))
    return row[0] if row else None


def save(tx: Transaction, player_id: int, minutes: int) -> None:
    tx.queue("REPLACE INTO time_zones VALUES (?, ?)", (player_id, minutes))
