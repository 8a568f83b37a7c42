"""Those who come to a repeating event, and so are asked to the next."""

from collections.abc import Iterable

from engine.table.event import Series
from storage.database import Reader, Transaction


def note(tx: Transaction, series: Series, player_ids: Iterable[int]) -> None:
    sql = """INSERT INTO regulars (series, player_id, last) SELECT ?, id, ? FROM players
             WHERE id = ? AND telegram_id ON CONFLICT DO UPDATE SET last = excluded.last"""
    tx.queue_many(sql, ((series.name, series.number, player_id) for player_id in player_ids))


async def since(db: Reader, series: Series, number: int) -> list[int]:
    sql = "SELECT player_id FROM regulars WHERE series = ? AND last >= ? AND NOT quiet"
    return await db.column(sql, (series.name, number))


def stop_asking(tx: Transaction, series: Series, player_id: int) -> None:
    sql = "UPDATE regulars SET quiet = TRUE WHERE series = ? AND player_id = ?"
    tx.queue(sql, (series.name, player_id))


def forget(tx: Transaction, series: Series) -> None:
    tx.queue("DELETE FROM regulars WHERE series = ?", (series.name,))
