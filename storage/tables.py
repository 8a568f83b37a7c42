"""Tables, read and written whole: the row, its seats and its game."""

import json
from dataclasses import replace
from typing import Any

from engine.proof import Proof
from engine.table.setup import Setup
from engine.table.table import Kind, LobbyMenu, Phase, Table
from storage import games, seats
from storage.database import Reader, Row, Transaction


async def get(db: Reader, table_id: int) -> Table | None:
    row = await db.one("SELECT * FROM tables WHERE id = ?", (table_id,))
    return await _table(db, row) if row else None


async def id_of(db: Reader, token: str) -> int | None:
    row = await db.one("SELECT id FROM tables WHERE token = ?", (token,))
    return row["id"] if row else None


async def live(db: Reader) -> list[Table]:
    rows = await db.all("SELECT * FROM tables WHERE phase IN ('lobby', 'playing')")
    return [await _table(db, row) for row in rows]


async def rematch_of(db: Reader, table_id: int) -> int | None:
    row = await db.one(
        "SELECT id FROM tables WHERE previous_id = ? AND phase != 'closed'", (table_id,)
    )
    return row["id"] if row else None


async def save(tx: Transaction, old: Table | None, table: Table) -> Table:
    """Write what differs from `old`; a new table gets its id. Raises SeatedElsewhere."""
    if not old:
        table = replace(table, id=await tx.insert("tables", _row(table)))
    elif replace(old, seats=table.seats, dealt=table.dealt) != table:
        await tx.update("tables", table.id, _row(table))
    await seats.save(tx, table.id, old.seats if old else (), table.seats)
    old_game = old.dealt if old else None
    if table.dealt is not old_game:
        await games.save(tx, old_game, table)
    return table


def _row(table: Table) -> dict[str, Any]:
    return {
        "token": table.token,
        "secret": table.proof.secret,
        "cuts": " ".join(table.proof.cuts),
        "kind": table.kind,
        "phase": table.phase,
        "setup": str(table.setup),
        "group_id": table.group_id,
        "topic": table.topic,
        "left_group": table.left_group,
        "opener_id": table.opener_id,
        "opened_at": table.opened_at,
        "touched_at": table.touched_at,
        "menu": table.menu,
        "starting": table.starting,
        "removed": json.dumps(sorted(table.removed)),
        "short": json.dumps(sorted(table.short)),
        "series_id": table.series_id,
        "previous_id": table.previous_id,
        "invited": json.dumps(table.invited),
    }


async def _table(db: Reader, row: Row) -> Table:
    setup, seated = Setup.parse(row["setup"]), await seats.load(db, row["id"])
    return Table(
        id=row["id"],
        token=row["token"],
        proof=Proof(row["secret"], tuple(row["cuts"].split())),
        kind=Kind(row["kind"]),
        phase=Phase(row["phase"]),
        setup=setup,
        group_id=row["group_id"],
        topic=row["topic"],
        left_group=bool(row["left_group"]),
        opener_id=row["opener_id"],
        opened_at=row["opened_at"],
        touched_at=row["touched_at"],
        menu=row["menu"] and LobbyMenu(row["menu"]),
        starting=bool(row["starting"]),
        removed=frozenset(json.loads(row["removed"])),
        short=frozenset(json.loads(row["short"])),
        series_id=row["series_id"],
        previous_id=row["previous_id"],
        invited=tuple(json.loads(row["invited"])),
        seats=seated,
        dealt=await games.load(db, row["id"], setup.rules, len(seated)),
    )
