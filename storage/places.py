"""Who finished where."""

import json
from collections.abc import Sequence

from engine.scoring.championship import Finish
from storage.database import Database, Reader

AT_ONCE = 200
"""Games to a query, so that other readers and the event loop get their turns."""


async def finishes(db: Database, table_ids: Sequence[int]) -> list[list[Finish]]:
    """For each of these finished games among people, its players in the order of their seats."""
    found: dict[int, list[Finish]] = {table_id: [] for table_id in table_ids}
    for first in range(0, len(table_ids), AT_ONCE):
        some = (json.dumps(table_ids[first : first + AT_ONCE]),)
        for table_id, player_id, side, place, fool in await db.reader.all(
            """SELECT id, player_id, iif(setup LIKE '%teams=on%', 2 - number % 2, number), place,
                      outcome = 'fool'
               FROM results JOIN seats USING (table_id, player_id) JOIN tables ON id = table_id
               WHERE id IN (SELECT value FROM json_each(?)) ORDER BY number""",
            some,
        ):
            found[table_id].append(Finish(player_id, side, place, bool(fool)))
    return list(found.values())


async def latest_game(db: Reader, one_id: int, other_id: int) -> int | None:
    """The latest that both were dealt into. It may still be running."""
    return await db.value(
        """SELECT own.table_id FROM seats AS own JOIN seats AS other USING (table_id)
           JOIN tables ON id = own.table_id AND phase IN ('playing', 'finished', 'stopped')
           WHERE own.player_id = ? AND other.player_id = ? ORDER BY own.table_id DESC LIMIT 1""",
        (one_id, other_id),
    )


async def shared_games(db: Reader, one_id: int, other_id: int) -> list[int]:
    """The games at which both sat, the oldest first: none that is void or had a computer."""
    return await db.column(
        """SELECT own.table_id FROM results AS own JOIN results AS other USING (table_id)
           WHERE own.player_id = ? AND other.player_id = ? AND NOT own.voided
           AND NOT EXISTS (SELECT 1 FROM seats WHERE table_id = own.table_id AND computer NOTNULL)
           ORDER BY own.at, own.table_id""",
        (one_id, other_id),
    )
