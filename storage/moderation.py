"""Reports, suspects, and the log of what moderators did."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from engine.table.talk import Phrase, Remark
from storage.database import Reader, Transaction

# Enough for weeks of a busy bot, and few enough to add up while a moderator waits.
RESULTS_SEARCHED = 100_000
EARLY_SURRENDERS, ONE_WAY_WINS, UNRATED_WINS = 3, 5, 2
_SAME_REPORT = "reports WHERE (reporter_id, accused_id, table_id, cause) = (?, ?, ?, ?)"


class Why(StrEnum):
    PASSING_CREDITS = "credits"
    OFFENSIVE_NAME = "name"
    OFFENSIVE_TALK = "talk"
    ABUSE = "abuse"
    MISTAKE = "mistake"
    REQUEST = "request"
    UNFOUNDED = "unfounded"
    HANDLED = "handled"
    ANNOUNCEMENT = "news"


class Action(StrEnum):
    VOID = "void"
    HIDE_NAME = "hide"
    SHOW_NAME = "show"
    BAN_A_DAY = "ban-day"
    BAN_A_WEEK = "ban-week"
    BAN_FOR_GOOD = "ban"
    UNBAN = "unban"
    REFUND = "refund"
    CLOSE_REPORT = "close"
    POST_NEWS = "news"


class Report(NamedTuple):
    id: int
    reporter_id: int
    accused_id: int
    table_id: int
    cause: Why
    at: float


class LoggedAction(NamedTuple):
    at: float
    moderator_id: int
    kind: Action
    subject_id: int
    why: Why


class Suspects(NamedTuple):
    giver_id: int
    taker_id: int
    games: int
    early: int
    unrated: int
    """Wins that gave no points, because the limits against farming were reached."""
    credits: int


async def is_open(db: Reader, report: Report) -> bool:
    """Whether a report with these parties, game and cause is open."""
    return bool(await db.one(f"SELECT 1 FROM {_SAME_REPORT} AND NOT closed", report[1:5]))


async def add_report(tx: Transaction, report: Report, last_remark: int) -> bool:
    """Add a report, or renew it for a later remark. Returns False if it says nothing new."""
    sql = """INSERT INTO reports VALUES (NULL, ?, ?, ?, ?, ?, FALSE, ?) ON CONFLICT
             DO UPDATE SET closed = FALSE, at = excluded.at, last_remark = excluded.last_remark
             WHERE excluded.last_remark > last_remark RETURNING id"""
    return bool(await tx.all(sql, (*report[1:], last_remark)))


def add_evidence(tx: Transaction, report: Report, remarks: Iterable[Remark]) -> None:
    """Add to the report with these parties, game and cause whatever it does not hold yet."""
    tx.queue_many(
        f"INSERT OR IGNORE INTO evidence SELECT id, ?, ?, ?, ?, ? FROM {_SAME_REPORT}",
        ((*remark, *report[1:5]) for remark in remarks),
    )


async def evidence(db: Reader, report_id: int) -> list[Remark]:
    rows = await db.all(
        "SELECT * FROM evidence WHERE report_id = ? ORDER BY remark_id", (report_id,)
    )
    return [
        Remark(*row[1:])._replace(phrase=row["phrase"] and Phrase(row["phrase"])) for row in rows
    ]


def close_reports_on_game(tx: Transaction, table_id: int) -> None:
    sql = "UPDATE reports SET closed = TRUE WHERE NOT closed AND table_id = ? AND cause = ?"
    tx.queue(sql, (table_id, Why.PASSING_CREDITS))


def close_reports_on_player(
    tx: Transaction, player_ids: Iterable[int], cause: Why | None = None
) -> None:
    """Close the reports about a player: those for one cause, or all."""
    tx.queue_many(
        """UPDATE reports SET closed = TRUE
           WHERE NOT closed AND accused_id = ? AND cause = coalesce(?, cause)""",
        ((player_id, cause) for player_id in player_ids),
    )


async def open_reports(db: Reader, skip: int, most: int) -> list[Report]:
    sql = "SELECT * FROM reports WHERE NOT closed ORDER BY id LIMIT ? OFFSET ?"
    rows = await db.all(sql, (most, skip))
    return [Report(*row[:6])._replace(cause=Why(row["cause"])) for row in rows]


async def accused_in(db: Reader, report_id: int) -> list[int]:
    return await db.column("SELECT accused_id FROM reports WHERE id = ?", (report_id,))


async def close_report(tx: Transaction, report_id: int) -> bool:
    sql = "UPDATE reports SET closed = TRUE WHERE id = ? AND NOT closed RETURNING id"
    return bool(await tx.all(sql, (report_id,)))


async def suspects(db: Reader, most: int) -> list[Suspects]:
    """Pairs who give up early, have run out of points, or whose credits only flow one way."""
    rows = await db.all(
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
    return [Suspects(*row) for row in rows]


async def banned(db: Reader, now: float, skip: int, most: int) -> list[int]:
    sql = "SELECT id FROM players WHERE banned_until > ? ORDER BY id LIMIT ? OFFSET ?"
    return await db.column(sql, (now, most, skip))


async def log(tx: Transaction, act: LoggedAction) -> None:
    await tx.insert("acts", act._asdict())


async def acts(db: Reader, skip: int, most: int) -> list[LoggedAction]:
    """The moderators' logged actions, the latest first."""
    rows = await db.all("SELECT * FROM acts ORDER BY id DESC LIMIT ? OFFSET ?", (most, skip))
    return [
        LoggedAction(at, who, Action(kind), what, Why(why)) for _, at, who, kind, what, why in rows
    ]
