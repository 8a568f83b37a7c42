"""Tournaments and game nights, their sign-ups, and tournaments' matches."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from engine.scoring.bracket import Verdict
from engine.table import Absence, Event, EventKind, Signup
from storage.database import Reader, Row, Transaction
from storage.rows import from_row, to_row

_LIVE = "stage IN ('open', 'calling', 'running')"
_ENTERED = "id IN (SELECT event_id FROM signups WHERE player_id = ?)"


async def get(db: Reader, event_id: int) -> Event | None:
    return next(iter(await _where(db, "id = ?", event_id)), None)


async def with_token(db: Reader, token: str) -> Event | None:
    return next(iter(await _where(db, "token = ?", token)), None)


async def live_in(db: Reader, kind: EventKind, group_id: int | None) -> list[Event]:
    """A group's live events, or with None those for everyone."""
    return await _where(db, f"{_LIVE} AND kind = ? AND group_id IS ?", kind, group_id)


async def entered_by(db: Reader, kind: EventKind, player_id: int) -> list[Event]:
    """The live events that the player has signed up for."""
    return await _where(db, f"{_LIVE} AND kind = ? AND {_ENTERED}", kind, player_id)


async def live_for(db: Reader, player_id: int, group_ids: Sequence[int]) -> list[Event]:
    """The live events of these groups, those for everyone, and those that the player is in."""
    open_to_them = "group_id ISNULL OR group_id IN (SELECT value FROM json_each(?))"
    condition = f"{_LIVE} AND ({open_to_them} OR {_ENTERED})"
    return await _where(db, condition, json.dumps(group_ids), player_id)


async def past_in(db: Reader, group_id: int, most: int) -> list[Event]:
    return await _past(db, "group_id = ?", group_id, most)


async def past_of(db: Reader, player_id: int, most: int) -> list[Event]:
    return await _past(db, _ENTERED, player_id, most)


async def due(db: Reader, by: float) -> list[Event]:
    """The events that are running, or start by the given time."""
    return await _where(db, f"{_LIVE} AND starts_at <= ?", by)


async def repeating(db: Reader, by: float) -> list[Event]:
    """Those that have ended with no successor, and those whose regulars may be due to be asked."""
    ended = await _where(db, "repeats > 0 AND stage IN ('finished', 'cancelled')")
    unasked = (
        "repeats > 0 AND stage = 'open' AND starts_at <= ? AND NOT json_extract(series, '$.asked')"
    )
    return ended + await _where(db, unasked, by)


async def starting_after(db: Reader, kind: EventKind, at: float) -> list[Event]:
    return await _where(db, "stage = 'open' AND kind = ? AND starts_at > ?", kind, at)


def interrupt(tx: Transaction, by: float, at: float) -> None:
    """Record a long outage in events that are running, or should have started by then."""
    tx.queue(f"UPDATE events SET interrupted_at = ? WHERE {_LIVE} AND starts_at <= ?", (at, by))


async def add(tx: Transaction, draft: Event) -> Event:
    """Add an event. One that a person has made replaces their earlier draft of its kind."""
    sql = "DELETE FROM events WHERE stage = 'draft' AND organiser_id = ? AND kind = ?"
    if draft.series.name in ("", draft.token):
        tx.queue(sql, (draft.organiser_id, draft.kind))
    return replace(draft, id=await tx.insert("events", _row(draft)))


def save(tx: Transaction, event: Event) -> None:
    """Write the event's own row, but not its sign-ups or matches."""
    tx.queue_update("events", event.id, _row(event))


async def enter(tx: Transaction, event_id: int, player_id: int, *, reminded: bool = False) -> int:
    row = {"event_id": event_id, "player_id": player_id, "reminded": reminded, "played": False}
    return await tx.insert("signups", row)


def withdraw(tx: Transaction, signup: Signup) -> None:
    tx.queue("DELETE FROM signups WHERE id = ?", (signup.id,))


def mark_reminded(tx: Transaction, event_id: int, *, reminded: bool) -> None:
    tx.queue("UPDATE signups SET reminded = ? WHERE event_id = ?", (reminded, event_id))


def mark_attendance(
    tx: Transaction,
    event_id: int,
    player_id: int,
    *,
    here_at: float | None = None,
    table_id: int | None = None,
    absence: Absence | None = None,
) -> None:
    """Record where a player stands at a night. What is not given is cleared."""
    sql = """UPDATE signups SET here_at = ?, table_id = ?, absence = ?
             WHERE event_id = ? AND player_id = ?"""
    tx.queue(sql, (here_at, table_id, absence, event_id, player_id))


def mark_played(tx: Transaction, event_id: int, player_ids: Iterable[int]) -> None:
    sql = "UPDATE signups SET played = TRUE WHERE event_id = ? AND player_id = ?"
    tx.queue_many(sql, ((event_id, player_id) for player_id in player_ids))


def seed(tx: Transaction, signups: Iterable[Signup]) -> None:
    rows = ((seed, signup.id) for seed, signup in enumerate(signups, 1))
    tx.queue_many("UPDATE signups SET seed = ? WHERE id = ?", rows)


async def match_at(db: Reader, table_id: int) -> tuple[int, int] | None:
    """The tournament and the number of the match."""
    row = await db.one("SELECT tournament_id, number FROM matches WHERE table_id = ?", (table_id,))
    return (row[0], row[1]) if row else None


async def really_played(db: Reader, tournament_id: int) -> int:
    """How many entrants had a match that was not given up before its third bout."""
    sql = """SELECT count(DISTINCT player_id) FROM matches JOIN results USING (table_id)
             WHERE tournament_id = ? AND NOT early"""
    return await db.count(sql, (tournament_id,))


def place_match(tx: Transaction, tournament_id: int, number: int, table_id: int | None) -> None:
    """Record a match's table. None means that the match is to be dealt again."""
    sql = "REPLACE INTO matches (tournament_id, number, table_id) VALUES (?, ?, ?)"
    tx.queue(sql, (tournament_id, number, table_id))


def decide(tx: Transaction, tournament_id: int, number: int, verdict: Verdict) -> None:
    tx.queue(
        """INSERT INTO matches VALUES (?, ?, NULL, TRUE, ?, ?) ON CONFLICT DO UPDATE
           SET decided = TRUE, winner = excluded.winner, loser = excluded.loser""",
        (tournament_id, number, *verdict),
    )


async def _where(db: Reader, condition: str, *values: object) -> list[Event]:
    rows = await db.all(f"SELECT * FROM events WHERE {condition} ORDER BY starts_at", values)
    return [await _event(db, row) for row in rows]


async def _past(db: Reader, condition: str, value: int, most: int) -> list[Event]:
    """The tournaments that have ended and had a match, the latest first."""
    sql = f"""SELECT * FROM events WHERE {condition} AND stage IN ('finished', 'cancelled')
              AND EXISTS (SELECT 1 FROM matches WHERE tournament_id = events.id)
              ORDER BY starts_at DESC LIMIT ?"""
    return [await _event(db, row) for row in await db.all(sql, (value, most))]


def _row(event: Event) -> dict[str, Any]:
    return to_row(event, "interrupted_at", "signups", "tables", "verdicts")


async def _event(db: Reader, row: Row) -> Event:
    sql = "SELECT * FROM signups WHERE event_id = ? ORDER BY seed, id"
    signups = await db.all(sql, (row["id"],))
    matches = await db.all("SELECT * FROM matches WHERE tournament_id = ?", (row["id"],))
    return from_row(
        Event,
        row,
        signups=tuple(from_row(Signup, signup) for signup in signups),
        tables={m["number"]: m["table_id"] for m in matches if m["table_id"]},
        verdicts={m["number"]: Verdict(m["winner"], m["loser"]) for m in matches if m["decided"]},
    )
