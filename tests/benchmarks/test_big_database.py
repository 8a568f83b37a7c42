"""Boards and moves on a database of a million games, and on a tenth of it."""

import asyncio
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from bot.chat.standings.board_screens import OpenBoard, rating_screen
from bot.chat.standings.season_screens import season_screen
from bot.locales import locale_for
from storage.database import open_database
from tests.benchmarks.load import percentile
from tests.benchmarks.seeding import BOARDS, NUMBERS, seed_boards
from tests.bot.story.world import World

pytestmark = pytest.mark.benchmark

FIRST_PLAYER = 100
MOVES_A_GAME = 20
# Rows of the right shape and number; they are not a true history.
FILLING = (
    """INSERT INTO tables SELECT i, 't' || i, 'private', 'finished', '', NULL, NULL, 0, NULL, i, i,
       NULL, 0, '[]', '[]', hex(randomblob(32)), '', NULL, NULL, '[]', 0, 0, '[]', '[]', NULL
       FROM n""",
    "INSERT INTO games SELECT i, hex(randomblob(55)), NULL, '[]', 0 FROM n",
    """INSERT INTO seats (table_id, player_id, number, occupied, ready, mentioned, undid, peeked,
       highlight, reacted) SELECT i, {player}, key + 1, 0, 1, 0, 0, 0, 0, 0 FROM n, {two}""",
    "INSERT INTO results SELECT i, {player}, i, 'win', 0, 0, 100, 66, 0, 1 FROM n, {two}",
    """INSERT INTO transfers SELECT NULL, 'payout:' || i || ':' || key, i, 'credits', 'house',
       'player:' || ({player}), 100 FROM n, {two}""",
    "INSERT INTO moves SELECT i, key + 1, '1 attack 10S' FROM n, json_each('{moves}')",
)


async def build(path, players):
    async with open_database(path):
        pass
    words = {
        "player": f"{FIRST_PLAYER} + 1 + (i * 7919 + key) % {players}",
        "two": "json_each('[0, 0]')",
        "moves": [0] * MOVES_A_GAME,
    }
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA cache_size = -1000000")
        seed_boards(db, FIRST_PLAYER, players)
        for statement in FILLING:
            db.execute(f"{NUMBERS} {statement.format(**words)}", (10 * players,))


async def read_board(core, rng, players):
    """As a tap does: the page, the asker's row and rank, and the text."""
    began, _ = time.perf_counter(), locale_for("en")
    asker = await core.people.players.get(FIRST_PLAYER + rng.randint(1, players))
    board, number = rng.choice([*BOARDS, None]), rng.choice([0, 0, 1, rng.randrange(players // 10)])
    if board:
        page = await core.standings.boards.rating(asker, board, number)
        shown = OpenBoard(here=False, measure=board.measure, period=board.period)
        assert rating_screen(_, shown, page, None).text
    else:
        page = await core.standings.boards.season(asker, number)
        assert season_screen(_, page, in_group=False).text
    return time.perf_counter() - began


async def time_moves(world, games=5):
    """From each tap to its answer, the settling ones included."""
    times = []
    for _ in range(games):
        people = await world.game(2)
        while world.core.tables.store.live:
            person = next(person for person in people if person.idea())
            began = time.perf_counter()
            await person.press(person.idea(), person.hand)
            times.append(time.perf_counter() - began)
            await world.settle()
    return times


def spread(seconds):
    return " / ".join(f"{1000 * percentile(seconds, share):.1f}" for share in (0.5, 0.99))


@pytest.mark.parametrize("players", [10_000, 100_000])
async def test_boards_and_moves(tmp_path, players):
    await build(tmp_path / "durak.db", players)
    async with World(tmp_path) as world:
        rng = Random(1)
        boards = [await read_board(world.core, rng, players) for _ in range(2000)]
        alone = await time_moves(world)

        async def keep_reading():
            while True:
                await read_board(world.core, rng, players)
                await asyncio.sleep(0.02)

        reading = asyncio.create_task(keep_reading())
        beside = await time_moves(world)
        reading.cancel()
    print(
        f"\n{players} players, {10 * players} games, p50 / p99 ms: a board {spread(boards)}, "
        f"a move {spread(alone)}, a move while boards are read {spread(beside)}"
    )
    (tmp_path / "durak.db").unlink()
