"""Running games over days. They stay in the database, and are found through these indexes."""

from storage.database import Reader, Writes


async def due(db: Reader, uptime: float, most: int) -> list[int]:
    sql = "SELECT id FROM tables WHERE due_at <= ? ORDER BY due_at LIMIT ?"
    return await db.column(sql, (uptime, most))


def set_due(tx: Writes, table_id: int, uptime: float | None) -> None:
    tx.queue_update("tables", table_id, {"due_at": uptime})


def put_off(tx: Writes, table_id: int, uptime: float) -> None:
    tx.queue("UPDATE tables SET due_at = ? WHERE id = ? AND due_at NOTNULL", (uptime, table_id))


async def every(db: Reader) -> list[int]:
    return await db.column("SELECT id FROM tables WHERE due_at NOTNULL")


async def of_group(db: Reader, group_id: int, most: int) -> list[int]:
    """The newest first."""
    sql = "SELECT id FROM tables WHERE due_at NOTNULL AND group_id = ? ORDER BY id DESC LIMIT ?"
    return await db.column(sql, (group_id, most))


async def of_player(db: Reader, player_id: int) -> list[int]:
    """With their lobbies over days, and games that go on after they went out."""
    sql = "SELECT table_id FROM seats WHERE player_id = ? AND over_days"
    return await db.column(sql, (player_id,))


async def count_seats(db: Reader, player_id: int) -> int:
    """In games and lobbies."""
    sql = "SELECT count(*) FROM seats WHERE player_id = ? AND over_days AND occupied"
    return await db.count(sql, (player_id,))


async def waiting_for(db: Reader, player_id: int) -> list[int]:
    """The games in which it is their move, the most urgent first."""
    return await db.column(
        """SELECT table_id FROM seats WHERE player_id = ? AND over_days
           AND json_extract(clock, '$.duty') IN ('lead', 'defend', 'pass')
           ORDER BY json_extract(clock, '$.left')
               + coalesce(json_extract(clock, '$.since'), json_extract(clock, '$.paused_at'))
               NULLS LAST""",
        (player_id,),
    )
