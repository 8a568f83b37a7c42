"""The seats of a table, with their clocks."""

import math
from typing import Any

import orjson

from engine.table import AnyTable, BaseSeat, Duty, LobbySeat, Seat, Table, TurnClock
from storage.database import Reader, Row, Writes
from storage.rows import from_row, to_row

# Lobby and game seats share one row format. The other kind's columns get these defaults.
_UNSET = to_row(LobbySeat(0)) | to_row(Seat(0), "clock")


class SeatedElsewhere(Exception):
    """A person would have had two live seats."""


async def rows_of(db: Reader, table_id: int) -> list[Row]:
    return await db.all("SELECT * FROM seats WHERE table_id = ? ORDER BY number", (table_id,))


def save(tx: Writes, old: AnyTable | None, table: AnyTable) -> None:
    """Write what differs from `old`."""
    before = old.seats if old else ()
    tx.queue_many(
        "DELETE FROM seats WHERE table_id = ? AND player_id = ?",
        ((table.id, seat.player_id) for seat in before if not table.seat(seat.player_id)),
    )
    all_differ = not (table.live and old and old.over_days == table.over_days)
    rows = [
        _row(table, number, seat)
        for number, seat in enumerate(table.seats, 1)
        if all_differ or (seat,) != before[number - 1 : number]
    ]
    if not rows:
        return
    names, values = ", ".join(rows[0]), ", ".join(f":{name}" for name in rows[0])
    tx.queue_many(
        f"""INSERT INTO seats ({names}) VALUES ({values})
            ON CONFLICT (table_id, player_id) DO UPDATE SET ({names}) = ({values})""",
        rows,
    )


def save_clocks(tx: Writes, old: Table, table: Table) -> None:
    """A quicker `save`, for seats that differ in nothing else."""
    sql = "UPDATE seats SET clock = ? WHERE table_id = ? AND player_id = ?"
    for before, seat in zip(old.seats, table.seats, strict=True):
        if before is not seat and (text := _clock_text(table, seat.clock)) != _clock_text(
            table, before.clock
        ):
            tx.queue(sql, (text, table.id, seat.player_id))


def _row(table: AnyTable, number: int, seat: BaseSeat) -> dict[str, Any]:
    return {
        **_UNSET,
        **to_row(seat, "clock"),
        "clock": _clock_text(table, seat.clock if isinstance(seat, Seat) else None),
        "table_id": table.id,
        "number": number,
        "occupied": seat.player_id in table.occupants,
        "over_days": table.live and table.over_days and not seat.computer,
    }


def game_seat(row: Row) -> Seat:
    return from_row(Seat, row, clock=row["clock"] and _clock(row["clock"]))


def _clock_text(table: AnyTable, clock: TurnClock | None) -> str | None:
    """A restart resets a live game's clocks, and keeps only a reserve turn. Infinity is null."""
    if clock and (table.over_days or clock.has_reserve):
        return orjson.dumps(clock._asdict()).decode()
    return None


def _clock(text: str) -> TurnClock:
    stored = orjson.loads(text)
    left = math.inf if stored["left"] is None else stored["left"]
    return TurnClock(**stored | {"duty": Duty(stored["duty"]), "left": left})
