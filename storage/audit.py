"""Checks the books against the stored rows. Each query selects errors, so should return none."""

from collections.abc import AsyncIterator

from engine.scoring.boards import Board
from engine.scoring.rating import points_for
from engine.table import Setup
from storage.database import Reader

_UNBALANCED = """
    SELECT account, currency, sum(held), sum(moved) FROM (
        SELECT account, currency, amount AS held, 0 AS moved FROM balances
        UNION ALL SELECT target, currency, 0, amount FROM transfers
        UNION ALL SELECT source, currency, 0, -amount FROM transfers
    ) GROUP BY account, currency HAVING sum(held) != sum(moved)
"""
_CHECKS = {
    "{0} holds {2} {1}, but its transfers add up to {3}": _UNBALANCED,
    "{0} is overdrawn: {2} {1}": "SELECT * FROM balances WHERE amount < 0 AND account != 'house'",
    "all balances of {0} add up to {1}, not to 0": """
        SELECT currency, sum(amount) FROM balances GROUP BY currency HAVING sum(amount) != 0""",
    "player {0} has a rating of {1}, but its changes add up to {2}": """
        SELECT players.id, rating, coalesce(sum(points), 0) AS due
        FROM players LEFT JOIN rating_changes ON player_id = players.id
        GROUP BY players.id HAVING rating != due""",
    "player {1} has {2} points on the board {0}, but their changes add up to {3}": f"""
        SELECT board, player_id, sum(held), sum(due) FROM (
            SELECT board, player_id, score AS held, 0 AS due FROM scores
                WHERE board GLOB 'season:*' OR board = '{Board().name_at(0)}'
            UNION ALL SELECT 'season:' || season_id, player_id, 0, season_points FROM rating_changes
            UNION ALL SELECT '{Board().name_at(0)}', player_id, 0, points FROM rating_changes
        ) WHERE player_id IN (SELECT id FROM players WHERE telegram_id)
        GROUP BY board, player_id HAVING sum(held) != sum(due)""",
}


async def faults(db: Reader) -> AsyncIterator[str]:
    if damage := await db.damage(thorough=True):
        yield f"the file is damaged ({damage}); restore a backup"
        return
    for sentence, query in _CHECKS.items():
        for row in await db.all(query):
            yield sentence.format(*row)
    for check in (_escrows, _formulas):
        async for fault in check(db):
            yield fault


async def _escrows(db: Reader) -> AsyncIterator[str]:
    games = await db.all(
        """SELECT id, setup, count(*) FROM tables JOIN seats ON table_id = id
           WHERE phase = 'playing' GROUP BY id"""
    )
    due = {f"table:{id_}": Setup.parse(setup).stake * seats for id_, setup, seats in games}
    due |= await db.pairs(
        """SELECT 'tournament:' || events.id, fee * count(*)
           FROM events JOIN signups ON event_id = events.id
           WHERE stage IN ('open', 'running') GROUP BY events.id"""
    )
    held = await db.pairs("SELECT account, amount FROM balances WHERE account GLOB 't*'")
    for account in sorted(due.keys() | held.keys()):
        if held.get(account, 0) != due.get(account, 0):
            yield f"the escrow {account} holds {held.get(account, 0)}, not {due.get(account, 0)}"


async def _formulas(db: Reader) -> AsyncIterator[str]:
    for level, points in (("level", "points"), ("season_level", "season_points")):
        rows = await db.all(
            f"""SELECT min(id), won, {level}, abs(weight), {points} * sign(weight)
                FROM rating_changes GROUP BY 2, 3, 4, 5"""
        )
        for change_id, *inputs, given in rows:
            if given != points_for(*inputs):
                yield f"rating change {change_id} gave {given} points, not {points_for(*inputs)}"
