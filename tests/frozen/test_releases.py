import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.commands.audit import faults_in
from bot.commands.restore import give_up_key
from engine import Record
from storage.database import open_database
from storage.key import WrongKey
from tests.bot.story.cups import play_through
from tests.bot.story.people import from_bot, plain, showing
from tests.bot.story.world import World

HERE = Path(__file__).parent


@pytest.fixture(params=["1.0", "1.1", "1.2"])
def release(request):
    return HERE / request.param


@pytest.fixture
def facts(release):
    return json.loads((release / "facts.json").read_text(encoding="utf-8"))


def test_its_record_is_read_checked_and_written_back_the_same(release):
    text = (release / "game.txt").read_text(encoding="utf-8")
    record = Record.parse(text)
    assert record.game.result
    assert "secret" in record.headers
    assert str(record) == text


async def start_by_its_buttons(world, buttons, host, guest):
    for person, label in ((guest, "Leave"), (guest, "🙋 Join"), (host, "▶ Start")):
        await person.send(buttons[label], showing(world.group, "Join"))


def has_read(person, text):
    return any(text in plain(message.text) for message in from_bot(person.chat))


def a_minute_later(release, facts, folder):
    """The same people and group, whose chats have since been emptied."""
    shutil.copy(release / "database.sqlite3", folder / "durak.db")
    if release.name == "1.1":  # its backups hold no key, and the sample's was not kept
        give_up_key(folder / "durak.db")
    world = World(folder)
    world.skipped_seconds = facts["at"] + 60 - time.time()
    people = [world.person(name) for name in facts["names"]]
    world.group = world.telegram.add_group("Cards", [person.user for person in people])
    for chat in (world.group, *(person.chat for person in people)):
        chat.bot_status, chat.last_message_id = "member", 1000
    return world, people


async def test_its_database_opens_whole_and_all_in_it_is_played_on(release, facts, tmp_path):
    world, (north, east, south, west, fifth, sixth, seventh, eighth) = a_minute_later(
        release, facts, tmp_path
    )
    async with world:
        balances = world.sql("SELECT * FROM balances ORDER BY account, currency")
        assert list(map(list, balances)) == facts["money"]
        assert "Caught!" in await north.send(facts["hand"]["🔍9♦"], north.hand)
        await start_by_its_buttons(world, facts["lobby"], seventh, eighth)
        if release.name in ("1.0", "1.1"):  # the terms in their Join are not today's
            await eighth.tap("Ready")
        await eighth.surrender()
        await world.play_out([north, east, sixth])
        await play_through(world, [south, west, fifth])
        assert "🥇 ⚪ South" in world.last
        await east.browse("/season", "Past seasons")
        assert "🥇 ⚪ North" in east.last
        assert not world.core.tables.store.live
    assert not await faults_in(world.database_path)


@pytest.mark.parametrize("release", ["1.2"], indirect=True)
async def test_its_game_over_days_puzzle_ladder_and_weekly_night_go_on(release, facts, tmp_path):
    world, (north, east, *_, seventh, eighth) = a_minute_later(release, facts, tmp_path)
    async with world:
        await north.say("/daily")
        assert has_read(north, "✅ Solved")
        await east.say("/ladder")
        assert has_read(east, "Beaten: 1 of 12")
        await north.say("/night", world.group)
        await north.tap("1", world.group)
        assert "🔁 Every week" in world.last
        await seventh.browse("/games", "Eighth")
        await seventh.play("6♠")
        assert has_read(eighth, "Your move")


async def test_a_database_whose_key_is_missing_is_refused_before_it_is_upgraded(tmp_path):
    path = shutil.copy(HERE / "1.1/database.sqlite3", tmp_path / "durak.db")
    with pytest.raises(WrongKey, match="is missing"):
        async with open_database(path):
            pass
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (11,)
