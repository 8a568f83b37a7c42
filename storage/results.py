"""Each player's result in finished games, and the changes of their ratings."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from engine.scoring.achievements import Outcome
from engine.scoring.calendar import day_start, week_start
from storage.database import Reader, Transaction
from storage.rows import from_row


class Result(NamedTuple):
    table_id: int
    player_id: int
    at: float
    outcome: Outcome
    given_up: bool
    early: bool
    credits: int
    points: int
    voided: bool = False
    place: int | None = None


class RatingChange(NamedTuple):
    cause: str
    player_id: int
    at: float
    won: int
    weight: float
    level: int
    points: int
    season_id: int
    season_level: int
    season_points: int


def add(tx: Transaction, result: Result) -> None:
    tx.queue("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", result)


def void(tx: Transaction, table_id: int) -> None:
    tx.queue("UPDATE results SET voided = TRUE WHERE table_id = ?", (table_id,))


async def of_table(db: Reader, table_id: int) -> list[Result]:
    rows = await db.all("SELECT * FROM results WHERE table_id = ?", (table_id,))
    return [from_row(Result, row) for row in rows]


async def ended_games(
    db: Reader, player_ids: Sequence[int], skip: int, most: int, *, with_people: bool
) -> dict[int, int]:
    """Finished and stopped tables, the latest first, each with the account that sat there."""
    return await db.pairs(
        """SELECT id, player_id FROM seats JOIN tables ON id = table_id
           WHERE player_id IN (SELECT value FROM json_each(?)) AND phase IN ('finished', 'stopped')
           AND kind != 'lesson'
           AND (NOT ? OR (SELECT count(*) FROM seats WHERE table_id = id AND computer ISNULL) > 1)
           ORDER BY touched_at DESC, id DESC LIMIT ? OFFSET ?""",
        (json.dumps(player_ids), with_people, most, skip),
    )


async def wins_over(
    db: Reader, winner: Sequence[int], loser: Sequence[int], now: float
) -> tuple[int, int]:
    """Staked wins over one person today, and this week's rated ones that were given up.

    Each person is given as all their accounts.
    """
    [(today, given_up)] = await db.all(
        """SELECT count(*) FILTER (WHERE at >= :day),
                  count(*) FILTER (WHERE given_up AND points > 0)
           FROM results AS win WHERE player_id IN (SELECT value FROM json_each(:winner))
           AND at >= :week AND credits > 0 AND EXISTS (
               SELECT 1 FROM results WHERE table_id = win.table_id AND outcome = 'fool'
               AND player_id IN (SELECT value FROM json_each(:loser)))""",
        {
            "winner": json.dumps(winner),
            "loser": json.dumps(loser),
            "day": day_start(now),
            "week": week_start(now),
        },
    )
    return today, given_up


async def best_partner(db: Reader, player_id: int) -> tuple[int, int] | None:
    """The person with whom the player has won most team games, and how many."""
    row = await db.one(
        """SELECT partner.player_id, count(*) FROM results AS own
           JOIN tables ON tables.id = own.table_id AND setup LIKE '%teams=on%'
           JOIN results AS partner ON partner.table_id = own.table_id AND partner.outcome = 'win'
           JOIN players ON players.id = partner.player_id AND telegram_id
           WHERE own.player_id = :id AND own.outcome = 'win' AND NOT own.voided
           AND partner.player_id != :id GROUP BY 1 ORDER BY 2 DESC, max(own.at) DESC LIMIT 1""",
        {"id": player_id},
    )
    return (row[0], row[1]) if row else None


async def add_rating_change(tx: Transaction, change: RatingChange) -> None:
    await tx.insert("rating_changes", change._asdict())


async def latest_points(db: Reader, player_id: int, most: int) -> list[tuple[float, int]]:
    """When the player's rating changed, and by how much. The latest first."""
    sql = "SELECT at, points FROM rating_changes WHERE player_id = ? ORDER BY id DESC LIMIT ?"
    return [(at, points) for at, points in await db.all(sql, (player_id, most))]


async def rating_changes(db: Reader, cause: str) -> list[RatingChange]:
    rows = await db.all("SELECT * FROM rating_changes WHERE cause = ?", (cause,))
    return [RatingChange(*row[1:]) for row in rows]
