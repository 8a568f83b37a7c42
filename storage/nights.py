"""Game nights and their sign-ups."""

from dataclasses import replace
from typing import Any

from engine.table import Setup
from engine.table.night import Absence, Night, NightStage, Signup
from storage.database import Reader, Row, Transaction

_LIVE = "stage IN ('open', 'reminded', 'calling', 'running')"


async def get(db: Reader, night_id: int) -> Night | None:
    return next(iter(await _where(db, "id = ?", night_id)), None)


async def with_token(db: Reader, token: str) -> Night | None:
    return next(iter(await _where(db, "token = ?", token)), None)


async def live_in(db: Reader, group_id: int) -> list[Night]:
    return await _where(db, f"{_LIVE} AND group_id = ?", group_id)


async def entered_by(db: Reader, player_id: int) -> list[Night]:
    signed_up = "id IN (SELECT night_id FROM signups WHERE player_id = ?)"
    return await _where(db, f"{_LIVE} AND {signed_up}", player_id)


async def due(db: Reader, by: float) -> list[Night]:
    """The nights that are running, or start by the given time."""
    return await _where(db, f"{_LIVE} AND starts_at <= ?", by)


async def add(tx: Transaction, draft: Night) -> Night:
    """Add a draft, replacing the organiser's earlier one."""
    tx.queue("DELETE FROM nights WHERE stage = 'draft' AND organiser_id = ?", (draft.organiser_id,))
    return replace(draft, id=await tx.insert("nights", _row(draft)))


def save(tx: Transaction, night: Night) -> None:
    """Write the night's own row, but not its sign-ups."""
    tx.queue_update("nights", night.id, _row(night))


def save_signup(tx: Transaction, night_id: int, signup: Signup) -> None:
    tx.queue(
        """INSERT INTO signups (night_id, player_id, here_at, table_id, absence)
           VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
           SET here_at = excluded.here_at, table_id = excluded.table_id,
               absence = excluded.absence""",
        (night_id, *signup),
    )


def withdraw(tx: Transaction, night_id: int, player_id: int) -> None:
    tx.queue("DELETE FROM signups WHERE night_id = ? AND player_id = ?", (night_id, player_id))


async def _where(db: Reader, condition: str, value: object) -> list[Night]:
    rows = await db.all(f"SELECT * FROM nights WHERE {condition} ORDER BY starts_at", (value,))
    return [await _night(db, row) for row in rows]


def _row(night: Night) -> dict[str, Any]:
    return {
        "token": night.token,
        "stage": night.stage,
        "group_id": night.group_id,
        "topic": night.topic,
        "organiser_id": night.organiser_id,
        "starts_at": night.starts_at,
        "setup": str(night.setup),
    }


async def _night(db: Reader, row: Row) -> Night:
    signups = await db.all(
        "SELECT player_id, here_at, table_id, absence FROM signups WHERE night_id = ? ORDER BY id",
        (row["id"],),
    )
    return Night(
        **{**row, "stage": NightStage(row["stage"]), "setup": Setup.parse(row["setup"])},
        signups=tuple(
            Signup(player_id, here_at, table_id, Absence(absence) if absence else None)
            for player_id, here_at, table_id, absence in signups
        ),
    )
