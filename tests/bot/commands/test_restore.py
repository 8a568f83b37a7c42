"""`durak restore`, and the copy that is made before an upgrade."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from storage.database import open_database
from storage.schema import UnusableDatabase
from tests.bot.story.people import showing
from tests.bot.story.scripts import PAIR

FIRST_RELEASE = Path(__file__).parents[2] / "frozen/1.0/database.sqlite3"


@pytest.fixture(autouse=True)
def _in_the_bots_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DATABASE_PATH", raising=False)


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone(), sorted(db.iterdump())


async def test_a_fresh_copy_made_by_another_program_counts_as_a_long_outage(
    world, tmp_path, capsys
):
    north, _ = await world.game(PAIR, "stake=0")
    world.sql("VACUUM INTO 'replica.db'")
    await north.play("6♠")
    assert main(["restore", "replica.db"]) == 1
    assert "stop it first" in capsys.readouterr().err

    await world.stop()
    replaced = dump("durak.db")
    assert main(["restore", "replica.db"]) == 0
    assert dump(*tmp_path.glob("durak.db.replaced-*/durak.db")) == replaced
    await world.restart()
    await world.wait(120, step=40)
    assert "6♠" in north.cards
    assert showing(north.chat, "I am here")


@pytest.mark.parametrize(
    "content",
    [None, b"", b"junk" * 99, FIRST_RELEASE.read_bytes()[:9000]],
    ids=["missing", "empty", "junk", "cut"],
)
def test_a_bad_copy_replaces_nothing(folder, capsys, content):
    if content is not None:
        (folder / "copy.db").write_bytes(content)
    before = dump("durak.db")
    assert main(["restore", "copy.db"]) == 1
    assert "cannot restore copy.db" in capsys.readouterr().err
    assert dump("durak.db") == before


async def test_an_upgrade_begins_with_a_copy_or_not_at_all(tmp_path):
    path, copy = tmp_path / "durak.db", tmp_path / "durak.db.schema-5"
    shutil.copy(FIRST_RELEASE, path)
    before = dump(path)
    copy.mkdir()
    with pytest.raises(UnusableDatabase, match="cannot be backed up"):
        async with open_database(path):
            pass
    assert dump(path) == before

    copy.rmdir()
    for _ in range(2):
        async with open_database(path):
            pass
    assert list(tmp_path.glob("*.schema-*")) == [copy]
    assert dump(copy) == before != dump(path)
