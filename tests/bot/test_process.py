"""The `durak` command, as an operator runs it."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.commands.audit import faults_in
from tests.bot.story.people import from_bot, showing
from tests.bot.story.process import Process


@pytest.fixture
async def process(tmp_path):
    async with Process(tmp_path) as process:
        yield process
        assert process.telegram.token.partition(":")[2] not in process.log.read_text()
    if process.telegram.chats:
        assert not await faults_in(process.database_path)


async def dealt(process, players, options=""):
    people = await process.gather(players)
    group, until = process.group, process.telegram.until
    await people[0].say(f"/durak {options}", group)
    await until(lambda: showing(group, "Join"))
    await asyncio.gather(*(person.press("Join", group) for person in people[1:]))
    await people[0].tap("Start", group)
    await until(lambda: all(showing(person.chat, "More") for person in people))
    return people


async def test_it_plays_whole_games_through_a_rematch_with_no_refused_call(process):
    async def two_games(people):
        await asyncio.gather(*(person.play_to_the_end() for person in people))
        await asyncio.gather(*(person.press("Rematch") for person in people))
        await process.telegram.until(lambda: all(showing(p.chat, "More") for p in people), 30)
        await asyncio.gather(*(person.play_to_the_end() for person in people))
        assert "in 2 games" in people[0].last

    await process.start()
    tables = [
        await dealt(process, players, options)
        for players, options in [(2, "deck=24"), (3, "deck=24 transfer=on"), (6, "transfer=on")]
    ]
    await asyncio.gather(*map(two_games, tables))
    assert not process.refused_calls
    assert "ERROR" not in process.log.read_text()


@pytest.mark.slow
async def test_after_kill_9_and_a_late_restart_the_game_goes_on_from_the_same_buttons(process):
    await process.start(LOG_LEVEL="DEBUG")
    people = await dealt(process, 2, "deck=24")
    leader = next(person for person in people if person.idea())
    await leader.play(leader.idea())
    hands = [person.hand for person in people]
    await process.kill()
    with closing(sqlite3.connect(process.folder / "durak.db")) as db, db:
        # As if the bot had been down for an hour.
        db.execute("UPDATE seats SET clock = json_set(clock, '$.since', unixepoch() - 3600)")

    await process.start()
    assert [person.hand for person in people] == hands
    await asyncio.gather(*(person.play_to_the_end() for person in people))
    assert not any("Ran out of time" in message.text for message in from_bot(leader.chat))


@pytest.mark.slow
async def test_sigterm_finishes_the_move_under_way(process):
    await process.start()
    leader = next(person for person in await dealt(process, 2) if person.idea())
    with closing(sqlite3.connect(process.folder / "durak.db")) as db:
        db.execute("BEGIN IMMEDIATE")  # holds the move up
        answer = leader.press(leader.idea())
        await process.settle()
        process.bot.terminate()
        await process.settle()
        db.rollback()
        assert await process.bot.wait() == 0
        assert not (await answer).text
        assert db.execute("SELECT count(*) FROM moves").fetchall() == [(1,)]


@pytest.mark.parametrize(
    ("environment", "words"),
    [
        ({"BOT_TOKEN": ""}, "BOT_TOKEN is not set"),
        ({"BOT_TOKEN": "SANDBOX"}, "BOT_TOKEN: it should look like"),
        ({"BOT_TOKEN": "1:SANDBOXX"}, "does not know BOT_TOKEN"),
        ({"TURN_SECONDS": "soon"}, "TURN_SECONDS"),
        ({"DATABASE_PATH": "."}, "cannot use the database"),
    ],
)
@pytest.mark.slow
async def test_a_fault_of_the_operators_is_one_clear_line(process, environment, words):
    assert await (await process.launch(**environment)).wait() == 1
    (line,) = process.log.read_text().splitlines()
    assert words in line


@pytest.mark.slow
async def test_a_second_process_on_the_same_database_is_turned_away(process):
    await process.start()
    assert await (await process.launch()).wait() == 1
    assert process.log.read_text().endswith("another durak process is using it\n")
