"""Tournaments, their entries and their matches."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from engine.scoring.bracket import Verdict
from engine.table import Entry, Setup, Stage, Tournament
from storage.database import Reader, Row, Transaction

_LIVE = "stage IN ('open', 'running')"
_ENTERED = "id IN (SELECT tournament_id FROM entries WHERE player_id = ?)"


async def get(db: Reader, tournament_id: int) -> Tournament | None:
    return next(iter(await _where(db, "id = ?", tournament_id)), None)


async def with_token(db: Reader, token: str) -> Tournament | None:
    return next(iter(await _where(db, "token = ?", token)), None)


async def live_in(db: Reader, group_id: int | None) -> list[Tournament]:
    """A group's live tournaments, or with None the global ones."""
    return await _where(db, f"{_LIVE} AND group_id IS ?", group_id)


async def entered_by(db: Reader, player_id: int) -> list[Tournament]:
    """The live tournaments that the player has entered."""
    return await _where(db, f"{_LIVE} AND {_ENTERED}", player_id)


async def past_in(db: Reader, group_id: int, most: int) -> list[Tournament]:
    return await _past(db, "group_id = ?", group_id, most)


async def past_of(db: Reader, player_id: int, most: int) -> list[Tournament]:
    return await _past(db, _ENTERED, player_id, most)


async def due(db: Reader, by: float) -> list[Tournament]:
    """The tournaments that are running, or start by the given time."""
    return await _where(db, f"{_LIVE} AND starts_at <= ?", by)


async def starting_after(db: Reader, at: float) -> list[Tournament]:
    return await _where(db, "stage = 'open' AND starts_at > ?", at)


def interrupt(tx: Transaction, by: float, at: float) -> None:
    """Record a long outage in tournaments that are running, or should have started by then."""
    sql = f"UPDATE tournaments SET interrupted_at = ? WHERE {_LIVE} AND starts_at <= ?"
    tx.queue(sql, (at, by))


async def match_at(db: Reader, table_id: int) -> tuple[int, int] | None:
    """The tournament and the number of the match."""
    row = await db.one("SELECT tournament_id, number FROM matches WHERE table_id = ?", (table_id,))
    return (row[0], row[1]) if row else None


async def really_played(db: Reader, tournament_id: int) -> int:
    """How many entrants had a match that was not given up before its third bout."""
    sql = """SELECT count(DISTINCT player_id) FROM matches JOIN results USING (table_id)
             WHERE tournament_id = ? AND NOT early"""
    return int(await db.value(sql, (tournament_id,)))


async def add(tx: Transaction, draft: Tournament) -> Tournament:
    """Add a draft, replacing the organiser's earlier one."""
    tx.queue(
        "DELETE FROM tournaments WHERE stage = 'draft' AND organiser_id = ?", (draft.organiser_id,)
    )
    return replace(draft, id=await tx.insert("tournaments", _row(draft)))


def save(tx: Transaction, tournament: Tournament) -> None:
    """Write the tournament's own row, but not its entries or matches."""
    tx.queue_update("tournaments", tournament.id, _row(tournament))


async def enter(tx: Transaction, tournament_id: int, player_id: int) -> int:
    row = {"tournament_id": tournament_id, "player_id": player_id, "played": False}
    return await tx.insert("entries", row)


def mark_played(tx: Transaction, tournament_id: int, player_ids: Iterable[int]) -> None:
    sql = "UPDATE entries SET played = TRUE WHERE tournament_id = ? AND player_id = ?"
    tx.queue_many(sql, ((tournament_id, player_id) for player_id in player_ids))


def withdraw(tx: Transaction, entry: Entry) -> None:
    tx.queue("DELETE FROM entries WHERE id = ?", (entry.id,))


def mark_reminded(tx: Transaction, tournament_id: int, *, reminded: bool) -> None:
    sql = "UPDATE entries SET reminded = ? WHERE tournament_id = ?"
    tx.queue(sql, (reminded, tournament_id))


def seed(tx: Transaction, entries: Iterable[Entry]) -> None:
    rows = ((seed, entry.id) for seed, entry in enumerate(entries, 1))
    tx.queue_many("UPDATE entries SET seed = ? WHERE id = ?", rows)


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


async def _where(db: Reader, condition: str, value: object) -> list[Tournament]:
    rows = await db.all(f"SELECT * FROM tournaments WHERE {condition} ORDER BY starts_at", (value,))
    return [await _tournament(db, row) for row in rows]


async def _past(db: Reader, condition: str, value: int, most: int) -> list[Tournament]:
    """Those that have ended and had a match, the latest first."""
    sql = f"""SELECT * FROM tournaments WHERE {condition} AND stage IN ('finished', 'cancelled')
              AND EXISTS (SELECT 1 FROM matches WHERE tournament_id = tournaments.id)
              ORDER BY starts_at DESC LIMIT ?"""
    return [await _tournament(db, row) for row in await db.all(sql, (value, most))]


def _row(tournament: Tournament) -> dict[str, Any]:
    return {
        "token": tournament.token,
        "stage": tournament.stage,
        "group_id": tournament.group_id,
        "topic": tournament.topic,
        "organiser_id": tournament.organiser_id,
        "starts_at": tournament.starts_at,
        "setup": str(tournament.setup),
        "fee": tournament.fee,
        "most": tournament.most,
    }


async def _tournament(db: Reader, row: Row) -> Tournament:
    entries = await db.all(
        """SELECT id, player_id, reminded, played FROM entries WHERE tournament_id = ?
           ORDER BY seed, id""",
        (row["id"],),
    )
    matches = await db.all("SELECT * FROM matches WHERE tournament_id = ?", (row["id"],))
    return Tournament(
        **{**row, "stage": Stage(row["stage"]), "setup": Setup.parse(row["setup"])},
        entries=tuple(Entry(*entry) for entry in entries),
        tables={m["number"]: m["table_id"] for m in matches if m["table_id"]},
        verdicts={m["number"]: Verdict(m["winner"], m["loser"]) for m in matches if m["decided"]},
    )
