"""Release 1.1 kept tournaments and game nights apart, each with ids of its own."""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.commands.audit import faults_in
from bot.commands.restore import give_up_key
from storage.database import open_database
from tests.bot.story.people import showing
from tests.bot.story.world import World

RELEASE = Path(__file__).parent / "1.1"
FACTS = json.loads((RELEASE / "facts.json").read_text(encoding="utf-8"))
NOW = int(FACTS["at"]) + 60
SOUTH, SEVENTH, EIGHTH = 18, 22, 23
# The release's database has tournament 1, with three entries. Four more were withdrawn.
NIGHTS = f"""
    UPDATE sqlite_sequence SET seq = 7 WHERE name = 'entries';
    INSERT INTO nights SELECT 1, 'over', 'finished', 1, NULL, 16, 0, setup FROM tournaments;
    INSERT INTO nights SELECT 2, 'soon', 'reminded', 1, NULL, 16, {NOW + 900}, setup
        FROM tournaments;
    INSERT INTO signups VALUES
        (1, 1, {SEVENTH}, NULL, NULL, 'short'), (2, 1, {EIGHTH}, NULL, NULL, 'shut-out'),
        (3, 2, {EIGHTH}, NULL, NULL, NULL), (4, 2, {SEVENTH}, NULL, NULL, NULL);
    INSERT INTO screens VALUES
        ('night', 2, 1, 1, -1, 90, 0), ('roll-call', 1, 1, 1, -1, 91, 0),
        ('roll-call', 2, 1, 1, -1, 92, 0), ('nights', 0, 1, 1, -1, 93, 0);
    INSERT INTO outbox (in_group, owner_id, notice) VALUES
        (0, {SOUTH}, '{{"kind": "tournament-soon", "tournament_id": 1}}'),
        (0, {SOUTH}, '{{"kind": "forfeited"}}'),
        (0, {SEVENTH}, '{{"kind": "not-dealt", "night_id": 1, "absence": "short"}}'),
        (0, {EIGHTH}, '{{"kind": "not-dealt", "night_id": 1, "absence": "shut-out"}}'),
        (0, {EIGHTH}, '{{"kind": "night-soon", "night_id": 2}}');
"""


@pytest.fixture
def path(tmp_path):
    path = Path(shutil.copy(RELEASE / "database.sqlite3", tmp_path / "durak.db"))
    with closing(sqlite3.connect(path)) as db:
        db.executescript(NIGHTS)
    give_up_key(path)
    return path


async def test_tournaments_keep_their_ids_and_nights_are_numbered_after_them(path):
    async with open_database(path) as db:

        async def rows(sql):
            return [tuple(row) for row in await db.reader.all(sql)]

        assert await rows("SELECT id, kind, stage FROM events") == [
            (1, "tournament", "running"),
            (2, "night", "finished"),
            (3, "night", "open"),
        ]
        assert await rows("SELECT id, event_id, player_id, absence FROM signups WHERE id > 2") == [
            (3, 1, 20, None),
            (8, 2, SEVENTH, "short"),
            (9, 3, EIGHTH, None),
            (10, 3, SEVENTH, None),
        ]
        screens = "SELECT subject, subject_id FROM screens WHERE message_id > 11 AND in_group"
        assert await rows(f"{screens} AND subject != 'table' ORDER BY message_id") == [
            ("event", 1),
            ("event", 3),
            ("roll-call", 2),
            ("roll-call", 3),
            ("nights", 0),
        ]
        assert not await rows("PRAGMA foreign_key_check")


async def test_waiting_notices_are_sent_and_a_night_goes_on_to_its_tables(path):
    world = World(path.parent)
    world.skipped_seconds = NOW - time.time()
    people = [world.person(name) for name in FACTS["names"]]
    world.group = world.telegram.add_group("Cards", [person.user for person in people])
    for chat in (world.group, *(person.chat for person in people)):
        chat.bot_status = "member"
    south, seventh, eighth = people[2], *people[-2:]

    async with world:
        await world.settle()
        assert "Your tournament starts soon" in south.heard
        assert "You missed your tournament match" in south.heard
        assert "cannot cover the stake" in seventh.heard
        assert "taken you off the list" in eighth.heard
        assert showing(world.group, "Sign up")
        await world.wait(11 * 60)
        assert [p.heard.count("game night starts soon") for p in (seventh, eighth)] == [0, 1]
        for person in (seventh, eighth):
            await person.tap("I am here")
        await world.wait(4 * 60 + 5)
        assert len(seventh.cards) == len(eighth.cards) == 6
    assert not await faults_in(path)
