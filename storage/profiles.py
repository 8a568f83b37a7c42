"""What a player has to show: tallies, achievements, honours and collectibles."""

from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter

from engine.scoring.boards import Contest, Honour
from storage.database import Reader, Transaction
from storage.rows import from_row


async def tallies(db: Reader, player_id: int) -> dict[str, int]:
    return await db.pairs("SELECT name, count FROM tallies WHERE player_id = ?", (player_id,))


def save_tallies(tx: Transaction, player_id: int, tallies: Mapping[str, int]) -> None:
    tx.queue_many(
        "REPLACE INTO tallies VALUES (?, ?, ?)", ((player_id, *item) for item in tallies.items())
    )


async def achievements(db: Reader, player_id: int) -> dict[str, int]:
    """The player's achievements, each with the table at which it was earned."""
    return await db.pairs(
        "SELECT name, table_id FROM achievements WHERE player_id = ?", (player_id,)
    )


async def earned_at(db: Reader, table_id: int) -> dict[int, list[str]]:
    """By player, the achievements that a game has brought."""
    rows = await db.all(
        """SELECT player_id, name FROM seats JOIN achievements USING (player_id, table_id)
           WHERE seats.table_id = ? ORDER BY player_id, name""",
        (table_id,),
    )
    return {p: [name for _, name in own] for p, own in groupby(rows, itemgetter(0))}


def add_achievement(tx: Transaction, player_id: int, name: str, table_id: int) -> None:
    tx.queue("INSERT INTO achievements VALUES (?, ?, ?)", (player_id, name, table_id))


async def honours(db: Reader, player_id: int) -> list[Honour]:
    rows = await db.all("SELECT * FROM honours WHERE player_id = ?", (player_id,))
    return [from_row(Honour, row) for row in rows]


async def honoured_in(db: Reader, contest: Contest, contest_id: int) -> list[Honour]:
    sql = "SELECT * FROM honours WHERE contest = ? AND contest_id = ? ORDER BY place"
    return [from_row(Honour, row) for row in await db.all(sql, (contest, contest_id))]


def add_honour(tx: Transaction, honour: Honour) -> None:
    tx.queue("INSERT INTO honours VALUES (?, ?, ?, ?)", honour)


async def collectibles(db: Reader, player_id: int) -> set[str]:
    return set(await db.column("SELECT name FROM collectibles WHERE player_id = ?", (player_id,)))


def add_collectible(tx: Transaction, player_id: int, name: str) -> None:
    tx.queue("INSERT INTO collectibles VALUES (?, ?) ON CONFLICT DO NOTHING", (player_id, name))
