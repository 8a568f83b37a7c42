"""Small copies of players' profile photos."""

from storage.database import Reader, Writes


async def image(db: Reader, player_id: int) -> bytes | None:
    return await db.value("SELECT image FROM faces WHERE player_id = ?", (player_id,))


async def checked_at(db: Reader, player_id: int) -> float:
    return await db.value("SELECT checked_at FROM faces WHERE player_id = ?", (player_id,)) or 0


def save(tx: Writes, player_id: int, image: bytes | None, at: float) -> None:
    tx.queue("REPLACE INTO faces VALUES (?, ?, ?)", (player_id, at, image))


def delete(tx: Writes, player_id: int) -> None:
    tx.queue("DELETE FROM faces WHERE player_id = ?", (player_id,))
