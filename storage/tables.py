"""Tables, read and written whole: the row, its seats and its game."""

import json
from dataclasses import replace
from typing import Any, TypeVar

from engine.proof import Proof
from engine.table import AnyTable, Kind, Lobby, Phase, Setup, Table
from engine.table.lobby import Invitation
from storage import games, seats
from storage.database import Reader, Row, Transaction, Writes

T = TypeVar("T", bound=AnyTable)

_PLAIN_COLUMNS = "token group_id topic opener_id opened_at touched_at series_id previous_id".split()  # noqa: SIM905
# A lobby and its game share a row. These are the defaults for the columns that one lacks.
_UNSET = {
    "cuts": "",
    "left_group": 0,
    "starting": 0,
    "removed": "[]",
    "short": "[]",
    "invited": "[]",
}


async def get(db: Reader, table_id: int) -> AnyTable | None:
    row = await db.one("SELECT * FROM tables WHERE id = ?", (table_id,))
    return await _table(db, row) if row else None


async def id_of(db: Reader, token: str) -> int | None:
    row = await db.one("SELECT id FROM tables WHERE token = ?", (token,))
    return row["id"] if row else None


async def live(db: Reader) -> list[AnyTable]:
    rows = await db.all("SELECT * FROM tables WHERE phase IN ('lobby', 'playing')")
    return [await _table(db, row) for row in rows]


async def rematch_of(db: Reader, table_id: int) -> int | None:
    row = await db.one(
        "SELECT id FROM tables WHERE previous_id = ? AND phase != 'closed'", (table_id,)
    )
    return row["id"] if row else None


async def rematch_calls(db: Reader, table_id: int) -> int:
    """How many rematches of a game have been opened, the closed ones too."""
    return len(await db.all("SELECT id FROM tables WHERE previous_id = ?", (table_id,)))


async def save(tx: Transaction, old: AnyTable | None, table: T) -> T:
    """Write what differs from `old`; a new table gets its id. Raises SeatedElsewhere."""
    if not old:
        table = replace(table, id=await tx.insert("tables", _UNSET | _row(table)))
    queue_changes(tx, old, table)
    if seats_anyone(old, table):
        await tx.flush("UNIQUE constraint failed: seats.player_id", seats.SeatedElsewhere())
    return table


def seats_anyone(old: AnyTable | None, table: AnyTable) -> bool:
    return not set(table.occupants).issubset(old.occupants if old else ())


def queue_changes(writes: Writes, old: AnyTable | None, table: AnyTable) -> None:
    """All that `save` does for a table that is stored already and seats nobody new."""
    if old and _row(old) != (row := _row(table)):
        writes.queue_update("tables", table.id, row)
    seats.save(writes, old, table)
    if isinstance(table, Table):
        games.save(writes, old.game if isinstance(old, Table) else None, table)


def _row(table: AnyTable) -> dict[str, Any]:
    shared = {name: getattr(table, name) for name in _PLAIN_COLUMNS}
    shared |= {"kind": table.kind, "setup": table.setup.text}
    if isinstance(table, Table):
        return shared | {
            "phase": table.phase,
            "secret": table.proof.secret,
            "cuts": " ".join(table.proof.cuts),
            "left_group": table.left_group,
            "invitations": "[]",
        }
    return shared | {
        "phase": "lobby" if table.live else "closed",
        "secret": table.secret,
        "starting": table.starting,
        "editing": table.editing,
        "long_wait": table.long_wait,
        "removed": json.dumps(sorted(table.removed)),
        "short": json.dumps(sorted(table.short)),
        "invited": json.dumps(table.invited),
        "declined": json.dumps(sorted(table.declined)),
        "invitations": json.dumps(table.invitations),
    }


async def _table(db: Reader, row: Row) -> AnyTable:
    setup, seated = Setup.parse(row["setup"]), await seats.rows_of(db, row["id"])
    shared = {name: row[name] for name in _PLAIN_COLUMNS}
    shared |= {"id": row["id"], "kind": Kind(row["kind"]), "setup": setup}
    if game := await games.load(db, row["id"], setup.rules, len(seated)):
        return Table(
            **shared,
            seats=tuple(map(seats.game_seat, seated)),
            phase=Phase(row["phase"]),
            left_group=bool(row["left_group"]),
            game=game,
            proof=Proof(row["secret"], tuple(row["cuts"].split())),
        )
    return Lobby(
        **shared,
        seats=tuple(map(seats.lobby_seat, seated)),
        secret=row["secret"],
        live=row["phase"] == "lobby",
        starting=bool(row["starting"]),
        editing=bool(row["editing"]),
        long_wait=bool(row["long_wait"]),
        removed=frozenset(json.loads(row["removed"])),
        short=frozenset(json.loads(row["short"])),
        invited=tuple(json.loads(row["invited"])),
        declined=frozenset(json.loads(row["declined"])),
        invitations=tuple(Invitation(*pair) for pair in json.loads(row["invitations"])),
    )
