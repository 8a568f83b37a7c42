"""The coach's reviews of finished games."""

import json

from engine import Move
from engine.coach.review import Moment
from storage.database import Reader, Transaction


async def get(db: Reader, table_id: int, seat: int) -> list[Moment] | None:
    sql = "SELECT moments FROM reviews WHERE table_id = ? AND seat = ?"
    if not (row := await db.one(sql, (table_id, seat))):
        return None
    return [Moment(**each | {"better": Move.parse(each["better"])}) for each in json.loads(row[0])]


def add(tx: Transaction, table_id: int, seat: int, moments: list[Moment]) -> None:
    stored = json.dumps([moment._asdict() for moment in moments], default=str)
    tx.queue("INSERT OR IGNORE INTO reviews VALUES (?, ?, ?)", (table_id, seat, stored))
