"""How long a busy club waits for its championship's table."""

import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from bot.chat.championships.screens import picture_of, running_screen
from bot.core.people.rights import Anonymous
from bot.locales import locale_for
from tests.bot.core.bench import Bench
from tests.bot.core.shortcuts import play_four
from tests.bot.story.scripts import FOUR, FOUR_RULES
from tests.storage.test_conversions import convert

pytestmark = pytest.mark.benchmark

MEMBERS, GAMES, SEATS = 40, 5000, 4


def copy_the_first_game(bench, members):
    """Each copy has other people in its seats."""
    rng = Random(1)
    with closing(sqlite3.connect(bench.path)) as db, db:
        db.row_factory = sqlite3.Row
        originals = {
            table: list(map(dict, db.execute(f"SELECT * FROM {table}")))
            for table in ("tables", "games", "moves", "seats", "results")
        }
        first_players = [row["player_id"] for row in originals["seats"]]
        for table_id in range(2, GAMES + 1):
            players = dict(zip(first_players, rng.sample(members, SEATS), strict=True))
            for table, rows in originals.items():
                for row in rows:
                    new = {"id": table_id, "table_id": table_id, "token": str(table_id)}
                    new["player_id"] = players.get(row.get("player_id"))
                    values = [new.get(column, value) for column, value in row.items()]
                    db.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", values)


@pytest.fixture
async def bench(tmp_path):
    async with Bench(tmp_path) as bench:
        yield bench


async def test_reading_the_championship_of_a_busy_club(bench):
    await play_four(bench, await bench.game(FOUR, f"{FOUR_RULES} stake=0"))
    copy_the_first_game(bench, [(await bench.person(f"Member {n}")).id for n in range(MEMBERS)])
    _ = locale_for("en")

    async def read(what):
        began, cpu = time.perf_counter(), time.process_time()
        page = await bench.core.championships.pages.running(Anonymous(None), bench.group.id, 0)
        running_screen(_, page)
        table = page.table
        print(f"{what}: {time.perf_counter() - began:.3f} s, CPU {time.process_time() - cpu:.3f} s")
        assert table.games == GAMES
        return table

    await read("after a restart or a void")
    table = await read("again")
    bench.sql("UPDATE results SET place = NULL")
    began = time.process_time()
    convert(bench.path)
    print(f"upgrading, with every game to replay: CPU {time.process_time() - began:.3f} s")
    await bench.restart()
    assert await read("after the upgrade") == table
    began = time.process_time()
    size = len(picture_of(_, table, bench.group).draw())
    print(f"the picture: {size // 1000} KB, CPU {time.process_time() - began:.3f} s")
