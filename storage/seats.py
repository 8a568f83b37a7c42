"""The seats of a table, with their clocks."""

import json
import math
import sqlite3
from typing import Any

from engine import Card
from engine.ai import Level
from engine.table.clock import Clock, Duty
from engine.table.table import HandMenu, Presence, Seat, Vote
from storage.database import Reader, Row, Transaction


class SeatedElsewhere(Exception):
    """A person would have had two seats."""


async def load(db: Reader, table_id: int) -> tuple[Seat, ...]:
    rows = await db.all("SELECT * FROM seats WHERE table_id = ? ORDER BY number", (table_id,))
    return tuple(map(_seat, rows))


async def save(
    tx: Transaction, table_id: int, old: tuple[Seat, ...], new: tuple[Seat, ...]
) -> None:
    """Write what differs. Raises SeatedElsewhere."""
    departed = {seat.player_id for seat in old} - {seat.player_id for seat in new}
    await tx.run_many(
        "DELETE FROM seats WHERE table_id = ? AND player_id = ?",
        ((table_id, player_id) for player_id in departed),
    )
    rows = [
        {"table_id": table_id, "number": number, **_row(seat)}
        for number, seat in enumerate(new, 1)
        if (seat,) != old[number - 1 : number]
    ]
    if not rows:
        return
    names, values = ", ".join(rows[0]), ", ".join(f":{name}" for name in rows[0])
    await tx.run_many(
        f"""INSERT INTO seats ({names}) VALUES ({values})
            ON CONFLICT (table_id, player_id) DO UPDATE SET ({names}) = ({values})""",
        rows,
    )
    try:
        if _occupants(new) - _occupants(old):
            await tx.check()
    except sqlite3.IntegrityError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_UNIQUE:
            raise SeatedElsewhere from error
        raise


def _occupants(seats: tuple[Seat, ...]) -> set[int]:
    return {seat.player_id for seat in seats if seat.occupied}


def _row(seat: Seat) -> dict[str, Any]:
    return {
        "player_id": seat.player_id,
        "computer": seat.computer,
        "occupied": seat.occupied,
        "ready": seat.ready,
        "mentioned": seat.mentioned,
        "selected": seat.selected and str(seat.selected),
        "menu": seat.menu,
        "clock": seat.clock and _clock_text(seat.clock),
        "cut": seat.cut,
        "vote": seat.vote,
        "undid": seat.undid,
        "peeked": seat.peeked,
        "highlight": seat.highlight,
        "reaction": seat.reaction,
        "reacted": seat.reacted,
        "presence": seat.presence,
    }


def _seat(row: Row) -> Seat:
    return Seat(
        player_id=row["player_id"],
        computer=row["computer"] and Level(row["computer"]),
        occupied=bool(row["occupied"]),
        ready=bool(row["ready"]),
        mentioned=bool(row["mentioned"]),
        selected=row["selected"] and Card.parse(row["selected"]),
        menu=row["menu"] and HandMenu(row["menu"]),
        clock=row["clock"] and _clock(row["clock"]),
        cut=row["cut"],
        vote=row["vote"] and Vote(row["vote"]),
        undid=row["undid"],
        peeked=row["peeked"],
        highlight=bool(row["highlight"]),
        reaction=row["reaction"],
        reacted=row["reacted"],
        presence=Presence(row["presence"]),
    )


def _clock_text(clock: Clock) -> str:
    # JSON has no infinity.
    left = None if math.isinf(clock.left) else clock.left
    return json.dumps(
        {
            "duty": clock.duty,
            "left": left,
            "move": clock.move,
            "since": clock.since,
            "warned": clock.warned,
            "paused_at": clock.paused_at,
        }
    )


def _clock(text: str) -> Clock:
    stored = json.loads(text)
    left = math.inf if stored["left"] is None else stored["left"]
    return Clock(**stored | {"duty": Duty(stored["duty"]), "left": left})
