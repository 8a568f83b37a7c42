"""For how long one request keeps the event loop from every table, in CPU time of its thread."""

import time
from itertools import product
from statistics import median

import pytest

from engine.scoring.achievements import Variant
from engine.scoring.boards import Board, Measure, Period
from tests.bot.core.bench import Bench
from tests.bot.core.shortcuts import moderator

pytestmark = pytest.mark.benchmark

GROUPS, PLAYERS, TRIES = 10_000, 1_000_000, 5
NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
MEASURES = Measure.RATING, Measure.WINNINGS, Measure.WINS


async def timed(what, requests):
    """Prints the medians of the loop's CPU time and of all threads'. Returns the last answer."""
    on_the_loop, in_all = [], []
    for request in requests:
        began = time.thread_time(), time.process_time()
        answer = await request
        on_the_loop.append(time.thread_time() - began[0])
        in_all.append(time.process_time() - began[1])
    loop, whole = (1000 * median(seconds) for seconds in (on_the_loop, in_all))
    print(f"\n{what}, CPU ms: {loop:.1f} on the event loop, {whole:.1f} in all")
    return answer


async def test_deleting_an_account(tmp_path):
    async with Bench(tmp_path) as bench:
        people = await bench.people(TRIES)
        for board in product(MEASURES, Period, (None, Variant.THROW_IN)):
            # A board's name ends with its group's id. Each person is on the boards of ten groups.
            bench.sql(
                f"{NUMBERS} INSERT INTO scores SELECT ? || i, ? + i % 1000, 1 FROM n",
                *(GROUPS, Board(*board).name_at(bench.now), people[0].id),
            )
        deletions = (bench.core.moderation.accounts.delete(person) for person in people)
        await timed(f"Deleting an account among {GROUPS} groups", deletions)
        assert not bench.sql("SELECT * FROM scores WHERE player_id <= ?", people[-1].id)


async def test_finding_a_player_by_name(tmp_path):
    async with Bench(tmp_path) as bench:
        asker, wanted = await moderator(bench), await bench.person("Жанна")
        bench.sql(
            f"""{NUMBERS} INSERT INTO players (telegram_id, name, client_language, reachable,
                preferences) SELECT 10000 + i, 'Игрок ' || i, 'ru', 1, '{{}}' FROM n""",
            PLAYERS,
        )
        searches = (bench.core.moderation.reports.search(asker, "жанна") for _ in range(TRIES))
        assert await timed(f"The oldest of {PLAYERS} players by name", searches) == [wanted]
