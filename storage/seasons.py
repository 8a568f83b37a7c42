"""Seasons. Each begins where the one before it ended."""

from engine.scoring.boards import Season
from storage.database import Reader, Transaction


async def latest(db: Reader) -> Season | None:
    row = await db.one("SELECT id, starts_at, ends_at FROM seasons ORDER BY id DESC LIMIT 1")
    return Season(*row) if row else None


async def add(tx: Transaction, starts_at: int, ends_at: int) -> Season:
    season_id = await tx.insert("seasons", {"starts_at": starts_at, "ends_at": ends_at})
    return Season(season_id, starts_at, ends_at)


async def open_before(db: Reader, season_id: int) -> list[int]:
    """Earlier seasons that are not closed yet."""
    return await db.column("SELECT id FROM seasons WHERE NOT closed AND id < ?", (season_id,))


def close(tx: Transaction, season_id: int) -> None:
    tx.queue_update("seasons", season_id, {"closed": True})


async def won(db: Reader, most: int) -> list[Season]:
    """The latest seasons that had winners."""
    rows = await db.all(
        """SELECT id, starts_at, ends_at FROM seasons
           WHERE id IN (SELECT contest_id FROM honours WHERE contest = 'season')
           ORDER BY id DESC LIMIT ?""",
        (most,),
    )
    return [Season(*row) for row in rows]
