"""Leaderboards, stored as running totals. Only positive scores are ranked."""

from collections.abc import Iterable

from engine.scoring.boards import Period, Standing
from storage.database import Reader, Transaction

PRUNED_AT_ONCE = 500
CONTENDERS = 1000
_PASSING = (Period.DAY, Period.WEEK, Period.MONTH)
_PAST = " UNION ALL ".join(
    ["SELECT board, player_id FROM scores WHERE board > ? AND board < ?"] * len(_PASSING)
)


def add(tx: Transaction, boards: Iterable[str], player_id: int, amount: int) -> None:
    tx.queue_many(
        """INSERT INTO scores VALUES (?, ?, ?)
           ON CONFLICT DO UPDATE SET score = score + excluded.score""",
        ((board, player_id, amount) for board in boards if amount),
    )


async def score(db: Reader, board: str, player_id: int) -> int:
    sql = "SELECT score FROM scores WHERE board = ? AND player_id = ?"
    return await db.value(sql, (board, player_id)) or 0


async def standing(db: Reader, board: str, player_id: int) -> Standing | None:
    own = await score(db, board, player_id)
    sql = "SELECT count(*) + 1 FROM scores WHERE board = ? AND score > ?"
    return Standing(await db.count(sql, (board, own)), player_id, own) if own > 0 else None


async def page(db: Reader, board: str, skip: int, most: int) -> list[Standing]:
    rows = await db.all(
        """SELECT player_id, score FROM scores WHERE board = ? AND score > 0
           ORDER BY score DESC, player_id LIMIT ? OFFSET ?""",
        (board, most, skip),
    )
    if not rows:
        return []
    # To rank the first row, count its ties on earlier pages: quicker than counting higher scores.
    sql = "SELECT count(*) FROM scores WHERE board = ? AND player_id < ? AND score = ?"
    ranks = {rows[0]["score"]: skip + 1 - await db.count(sql, (board, *rows[0]))}
    return [
        Standing(ranks.setdefault(score, position), player_id, score)
        for position, (player_id, score) in enumerate(rows, skip + 1)
    ]


async def prize_winners(db: Reader, board: str, places: int, now: float) -> list[Standing]:
    """The top `places`, or more with ties. Deleted and banned players are skipped."""
    rows = await db.all(
        """SELECT * FROM (
               SELECT rank() OVER (ORDER BY score DESC) AS rank, player_id, score
               FROM (SELECT * FROM scores WHERE board = ? AND score > 0
                     ORDER BY score DESC LIMIT ?)
               JOIN players ON id = player_id WHERE telegram_id AND banned_until <= ?
           ) WHERE rank <= ?""",
        (board, CONTENDERS, now, places),
    )
    return [Standing(*row) for row in rows]


async def has_past(db: Reader, now: float) -> bool:
    return bool(await db.one(f"{_PAST} LIMIT 1", _limits(now)))


def prune(tx: Transaction, now: float) -> None:
    """Delete some rows of past periods' boards: few enough not to delay a move."""
    some = f"SELECT * FROM ({_PAST} LIMIT {PRUNED_AT_ONCE})"
    tx.queue(f"DELETE FROM scores WHERE (board, player_id) IN ({some})", _limits(now))


def _limits(now: float) -> list[str]:
    return [name for period in _PASSING for name in (period, period.name_at(now))]
