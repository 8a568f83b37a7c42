from dataclasses import replace

import pytest

from bot.core.people import Group, Player, Preferences
from engine.table import Setup
from storage.database import open_database
from storage.rows import from_row, to_row

PLAYER = Player(0, 7, "North", reachable=True, preferences=Preferences(muted=(3,)), former_ids=(1,))
GROUP = Group(0, -7, "Cards", "en", last_setup=Setup(stake=500), barred=frozenset({2, 1}))


@pytest.mark.parametrize(("table", "value"), [("players", PLAYER), ("groups", GROUP)])
async def test_a_value_comes_back_from_its_row(tmp_path, table, value):
    async with open_database(tmp_path / "durak.db") as db, db.transaction() as tx:
        row_id = await tx.insert(table, to_row(value))
        row = await tx.one(f"SELECT * FROM {table} WHERE id = ?", (row_id,))
    assert from_row(type(value), row) == replace(value, id=row_id)
