"""Tables, read and written whole: the row, its seats and its game."""

from dataclasses import replace
from typing import Any, TypeVar

from engine.proof import Proof
from engine.table import AnyTable, Lobby, LobbySeat, PublicTable, Setup, Table
from storage import games, seats
from storage.database import Reader, Row, Transaction, Writes
from storage.rows import from_row, to_row

T = TypeVar("T", bound=AnyTable)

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
    return await db.value("SELECT id FROM tables WHERE token = ?", (token,))


async def live(db: Reader) -> list[AnyTable]:
    """All that are open or running, less the dormant."""
    rows = await db.all(
        "SELECT * FROM tables WHERE phase IN ('lobby', 'playing') AND due_at ISNULL"
    )
    return [await _table(db, row) for row in rows]


async def without_cards(db: Reader, table_id: int) -> PublicTable:
    """A dealt table. It is far quicker to read than its game, which has to be replayed."""
    [row] = await db.all("SELECT * FROM tables WHERE id = ?", (table_id,))
    seated = tuple(map(seats.game_seat, await seats.rows_of(db, table_id)))
    return from_row(PublicTable, row, seats=seated)


async def rematch_of(db: Reader, table_id: int) -> int | None:
    return await db.value(
        "SELECT id FROM tables WHERE previous_id = ? AND phase != 'closed'", (table_id,)
    )


async def rematch_calls(db: Reader, table_id: int) -> int:
    """How many rematches of a game have been opened, the closed ones too."""
    return await db.count("SELECT count(*) FROM tables WHERE previous_id = ?", (table_id,))


async def save(tx: Transaction, old: AnyTable | None, table: T) -> T:
    """Write what differs from `old`; a new table gets its id. Raises SeatedElsewhere."""
    if not old:
        table = replace(table, id=await tx.insert("tables", _UNSET | _row(table)))
    queue_changes(tx, old, table)
    if seats_anyone(old, table):
        await tx.flush("UNIQUE constraint failed: seats.player_id", seats.SeatedElsewhere())
    return table


def seats_anyone(old: AnyTable | None, table: AnyTable) -> bool:
    """Whether it takes up another of somebody's seats: their live one, or one over days."""
    before = old.occupants if old and old.over_days == table.over_days else ()
    return not set(table.occupants).issubset(before)


def queue_changes(writes: Writes, old: AnyTable | None, table: AnyTable) -> None:
    """All that `save` does for a table that is stored already and seats nobody new."""
    if isinstance(old, Table) and isinstance(table, Table) and table.follows_in_play(old):
        seats.save_clocks(writes, old, table)
    else:
        if old:
            writes.queue_update("tables", table.id, _row(table))
        seats.save(writes, old, table)
    before = old.game if isinstance(old, Table) else None
    if isinstance(table, Table) and table.game is not before:
        games.save(writes, before, table)


def _row(table: AnyTable) -> dict[str, Any]:
    if isinstance(table, Table):
        return to_row(table, "seats", "game", "proof") | {
            "secret": table.proof.secret,
            "cuts": " ".join(table.proof.cuts),
            "invitations": "[]",
        }
    return to_row(table, "seats", "live") | {"phase": "lobby" if table.live else "closed"}


async def _table(db: Reader, row: Row) -> AnyTable:
    setup, seated = Setup.parse(row["setup"]), await seats.rows_of(db, row["id"])
    if game := await games.load(db, row["id"], setup.rules, len(seated)):
        playing = tuple(map(seats.game_seat, seated))
        proof = Proof(row["secret"], tuple(row["cuts"].split()))
        return from_row(Table, row, setup=setup, seats=playing, game=game, proof=proof)
    waiting = tuple(from_row(LobbySeat, seat) for seat in seated)
    return from_row(Lobby, row, setup=setup, seats=waiting, live=row["phase"] == "lobby")
