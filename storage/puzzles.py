"""Puzzles, players' attempts at them, and the chats that get one each morning."""

from datetime import tzinfo
from typing import NamedTuple

from engine import Move, Record
from engine.puzzles.attempt import Attempt
from engine.puzzles.making import Puzzle
from storage.database import Reader, Transaction
from storage.rows import from_row, to_row
from storage.time_zones import zone_named


class Morning(NamedTuple):
    in_group: bool
    owner_id: int
    topic: int | None
    zone: tzinfo
    due_at: float


async def get(db: Reader, name: str) -> Puzzle | None:
    sql = "SELECT record, seat, solution, stars FROM puzzles WHERE name = ?"
    if not (row := await db.one(sql, (name,))):
        return None
    return Puzzle(Record.parse(row[0]).game, row[1], Move.parse(row[2]), row[3])


def add(tx: Transaction, name: str, puzzle: Puzzle) -> None:
    row = name, str(Record(puzzle.game)), puzzle.seat, str(puzzle.solution), puzzle.stars
    tx.queue("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?, ?, ?)", row)


async def attempt(db: Reader, player_id: int, name: str) -> Attempt:
    sql = "SELECT * FROM attempts WHERE player_id = ? AND puzzle = ?"
    return from_row(Attempt, row) if (row := await db.one(sql, (player_id, name))) else Attempt()


def save_attempt(tx: Transaction, player_id: int, name: str, attempt: Attempt) -> None:
    row = {"player_id": player_id, "puzzle": name, **to_row(attempt)}
    tx.queue(f"REPLACE INTO attempts ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)


async def last_tried(db: Reader, player_id: int, first: str, last: str) -> str | None:
    """The highest name in this range of which the player has an attempt."""
    sql = "SELECT max(puzzle) FROM attempts WHERE player_id = ? AND puzzle BETWEEN ? AND ?"
    return await db.value(sql, (player_id, first, last))


async def solvers(db: Reader, group_id: int, name: str) -> dict[int, int]:
    """The tries that each of a group's members has needed, the fewest first."""
    sql = """SELECT player_id, failures + 1 FROM members JOIN attempts USING (player_id)
             WHERE group_id = ? AND puzzle = ? AND solved ORDER BY failures, player_id"""
    return await db.pairs(sql, (group_id, name))


async def morning(db: Reader, in_group: bool, owner_id: int) -> Morning | None:
    return next(
        iter(await _mornings(db, "in_group = ? AND owner_id = ?", in_group, owner_id)), None
    )


async def mornings_outside(db: Reader, start: float, end: float, most: int) -> list[Morning]:
    """Those that are due by `start`, or that a wrong clock has put later than `end`."""
    return await _mornings(db, "due_at <= ? OR due_at > ? LIMIT ?", start, end, most)


def save_morning(tx: Transaction, morning: Morning) -> None:
    row = (*morning[:3], str(morning.zone), morning.due_at)
    tx.queue("REPLACE INTO mornings VALUES (?, ?, ?, ?, ?)", row)


def drop_morning(tx: Transaction, in_group: bool, owner_id: int) -> None:
    tx.queue("DELETE FROM mornings WHERE in_group = ? AND owner_id = ?", (in_group, owner_id))


async def _mornings(db: Reader, condition: str, *values: object) -> list[Morning]:
    rows = await db.all(f"SELECT * FROM mornings WHERE {condition}", values)
    return [
        Morning(bool(in_group), owner_id, topic, zone_named(zone), due_at)
        for in_group, owner_id, topic, zone, due_at in rows
    ]
