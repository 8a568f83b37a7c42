"""Reports, suspects, and the log of what moderators did."""

from collections.abc import Iterable

from engine.table.talk import Remark
from storage.database import Reader, Row, Transaction
from storage.rows import from_row

# Enough for weeks of a busy bot, and few enough to add up while a moderator waits.
RESULTS_SEARCHED = 100_000
EARLY_SURRENDERS, ONE_WAY_WINS, UNRATED_WINS = 3, 5, 2
_SAME_REPORT = "reports WHERE (reporter_id, accused_id, table_id, cause) = (?, ?, ?, ?)"


ReportKey = tuple[int, int, int, str]
"""The reporter, the accused, the table and the cause. There is one report for each."""


async def is_open(db: Reader, key: ReportKey) -> bool:
    return bool(await db.one(f"SELECT 1 FROM {_SAME_REPORT} AND NOT closed", key))


async def add_report(tx: Transaction, key: ReportKey, at: float, last_remark: int) -> bool:
    """Add a report, or renew it for a later remark. Returns False if it says nothing new."""
    sql = """INSERT INTO reports VALUES (NULL, ?, ?, ?, ?, ?, FALSE, ?) ON CONFLICT
             DO UPDATE SET closed = FALSE, at = excluded.at, last_remark = excluded.last_remark
             WHERE excluded.last_remark > last_remark RETURNING id"""
    return bool(await tx.all(sql, (*key, at, last_remark)))


def add_evidence(tx: Transaction, key: ReportKey, remarks: Iterable[Remark]) -> None:
    """Add the remarks that the report does not hold yet."""
    tx.queue_many(
        f"INSERT OR IGNORE INTO evidence SELECT id, ?, ?, ?, ?, ? FROM {_SAME_REPORT}",
        ((*remark, *key) for remark in remarks),
    )


async def evidence(db: Reader, report_id: int) -> list[Remark]:
    sql = "SELECT * FROM evidence WHERE report_id = ? ORDER BY remark_id"
    return [from_row(Remark, row, id=row["remark_id"]) for row in await db.all(sql, (report_id,))]


def close_reports_on_game(tx: Transaction, table_id: int, cause: str) -> None:
    sql = "UPDATE reports SET closed = TRUE WHERE NOT closed AND table_id = ? AND cause = ?"
    tx.queue(sql, (table_id, cause))


def close_reports_on_player(
    tx: Transaction, player_ids: Iterable[int], cause: str | None = None
) -> None:
    """Close the reports about a player: those for one cause, or all."""
    tx.queue_many(
        """UPDATE reports SET closed = TRUE
           WHERE NOT closed AND accused_id = ? AND cause = coalesce(?, cause)""",
        ((player_id, cause) for player_id in player_ids),
    )


async def open_reports(db: Reader, skip: int, most: int) -> list[Row]:
    sql = "SELECT * FROM reports WHERE NOT closed ORDER BY id LIMIT ? OFFSET ?"
    return await db.all(sql, (most, skip))


async def accused_in(db: Reader, report_id: int) -> list[int]:
    return await db.column("SELECT accused_id FROM reports WHERE id = ?", (report_id,))


async def close_report(tx: Transaction, report_id: int) -> bool:
    sql = "UPDATE reports SET closed = TRUE WHERE id = ? AND NOT closed RETURNING id"
    return bool(await tx.all(sql, (report_id,)))


async def suspects(db: Reader, most: int) -> list[Row]:
    """Pairs who give up early, have run out of points, or whose credits only flow one way."""
    return await db.all(
        """WITH flows AS MATERIALIZED (
               SELECT loss.player_id AS fool_id, win.player_id, count(*) AS games,
                      sum(win.early) AS early,
                      sum(win.credits > 0 AND NOT win.points AND NOT win.early) AS unrated,
                      sum(win.credits / (SELECT count(*) FROM results
                          WHERE table_id = win.table_id AND outcome = 'fool')) AS won
               FROM (SELECT * FROM results ORDER BY table_id DESC LIMIT ?) AS win
               JOIN results AS loss ON loss.table_id = win.table_id AND loss.outcome = 'fool'
               WHERE win.outcome = 'win' AND NOT win.voided
                 AND (win.credits > 0 OR win.table_id IN (SELECT table_id FROM matches))
               GROUP BY 1, 2)
           SELECT * FROM flows
           WHERE early >= ? OR unrated >= ?
              OR games >= ? AND won > 0
                 AND (player_id, fool_id) NOT IN (SELECT fool_id, player_id FROM flows)
           ORDER BY won DESC LIMIT ?""",
        (RESULTS_SEARCHED, EARLY_SURRENDERS, UNRATED_WINS, ONE_WAY_WINS, most),
    )


async def banned(db: Reader, now: float, skip: int, most: int) -> list[int]:
    sql = "SELECT id FROM players WHERE banned_until > ? ORDER BY id LIMIT ? OFFSET ?"
    return await db.column(sql, (now, most, skip))


def log(
    tx: Transaction, at: float, moderator_id: int, kind: str, subject_id: int, why: str
) -> None:
    sql = "INSERT INTO acts VALUES (NULL, ?, ?, ?, ?, ?)"
    tx.queue(sql, (at, moderator_id, kind, subject_id, why))


async def acts(db: Reader, skip: int, most: int) -> list[Row]:
    """The moderators' logged actions, the latest first."""
    return await db.all("SELECT * FROM acts ORDER BY id DESC LIMIT ? OFFSET ?", (most, skip))
