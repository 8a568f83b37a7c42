"""The coach's reviews of finished games."""

import json

from engine import Move
from engine.coach.review import Findings, Moment
from storage.database import Reader, Transaction


async def get(db: Reader, table_id: int, seat: int) -> Findings | None:
    sql = "SELECT moments, graph FROM reviews WHERE table_id = ? AND seat = ?"
    if not (row := await db.one(sql, (table_id, seat))):
        return None
    moments, graph = map(json.loads, row)
    return Findings(
        [Moment(**each | {"better": Move.parse(each["better"])}) for each in moments],
        [(number, chance) for number, chance in graph],
    )


def add(tx: Transaction, table_id: int, seat: int, found: Findings) -> None:
    moments = json.dumps([moment._asdict() for moment in found.moments], default=str)
    row = table_id, seat, moments, json.dumps(found.graph)
    tx.queue("INSERT OR IGNORE INTO reviews VALUES (?, ?, ?, ?)", row)
