"""The key travels in every backup, and the bot does not start without it."""

# ruff: noqa: ASYNC240 (nothing else is waiting)

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.errors import OperatorError
from storage.database import open_database
from storage.schema import MIGRATIONS
from tests.bot.chat.moderation.test_accounts import delete_account, unkeyed_hash
from tests.bot.chat.shop.steps import file_of

KEY = Path("durak.db.key")


@pytest.fixture(autouse=True)
def _in_the_bots_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DATABASE_PATH", raising=False)


@pytest.fixture
async def banned(world):
    """Someone who was banned and then deleted their account. The bot is stopped after a backup."""
    moderator = await world.moderator()
    (north,) = await world.gather(1)
    await moderator.browse(file_of(world, north), "Ban for good", "Other abuse")
    await delete_account(north)
    await world.restart(after=86_401)
    await world.stop()
    assert main(["backup", "copy.db"]) == 0
    return north


async def is_still_banned(world, person):
    await world.restart()
    return "Banned for good" in (await person.browse("/play", "Private table") or "")


def own_files():
    return list(Path().glob("durak.db*"))


def lose_the_machine():
    for file in own_files():
        file.unlink()


def files_that_hold(text):
    return [file for file in own_files() if file.is_file() and text.encode() in file.read_bytes()]


def replica():
    """A copy of the live database alone, as are the backups of older versions."""
    with closing(sqlite3.connect("durak.db")) as db:
        db.execute("VACUUM INTO 'replica.db'")
    return "replica.db"


@pytest.mark.parametrize("way", ["command", "scheduled", "copied by hand"])
async def test_a_backup_alone_keeps_a_ban_on_a_new_machine_with_a_new_token(world, banned, way):
    key = KEY.read_text().strip()
    backup = max(Path("durak-backups").iterdir()) if way == "scheduled" else Path("copy.db")
    assert unkeyed_hash(banned).encode() not in backup.read_bytes()
    assert backup.stat().st_mode & 0o777 == 0o600
    lose_the_machine()
    if way == "copied by hand":
        shutil.copy(backup, "durak.db")
    else:
        assert main(["restore", str(backup)]) == 0
        assert files_that_hold(key) == [KEY]
    world.telegram.token = "123456:REVOKED-AND-REPLACED"
    assert await is_still_banned(world, banned)
    await world.stop()
    assert files_that_hold(key) == [KEY]
    assert KEY.stat().st_mode & 0o777 == 0o600


async def test_a_restore_over_a_bot_with_another_key_can_be_undone(world, banned, tmp_path):
    lose_the_machine()
    await world.restart()
    await world.stop()
    other_key = KEY.read_text()
    assert main(["restore", "copy.db"]) == 0
    assert await is_still_banned(world, banned)

    await world.stop()
    (replaced,) = tmp_path.glob("durak.db.replaced-*/durak.db")
    assert main(["restore", str(replaced)]) == 0
    assert KEY.read_text() == other_key


async def test_the_copy_before_an_upgrade_holds_the_key(world, banned, monkeypatch, tmp_path):
    (migration := tmp_path / "next.sql").write_text("CREATE TABLE later (id);")
    with monkeypatch.context() as newer:
        for module in ("schema", "database"):
            newer.setattr(f"storage.{module}.MIGRATIONS", [*MIGRATIONS, migration])
        async with open_database(world.database_path):
            pass
    shutil.move(f"durak.db.schema-{len(MIGRATIONS)}", "before.db")
    lose_the_machine()
    assert main(["restore", "before.db"]) == 0
    assert await is_still_banned(world, banned)


@pytest.mark.parametrize(
    ("content", "fault"), [(None, "is missing"), ("", "is missing"), ("x", "is not this")]
)
async def test_without_its_key_the_bot_neither_starts_nor_backs_up_until_it_is_back(
    world, banned, capsys, content, fault
):
    KEY.unlink()
    if content is not None:
        KEY.write_text(content)
    for _ in range(2):
        with pytest.raises(OperatorError, match=f"durak.db.key {fault}.*--key-only.*forget-key"):
            await world.start()
    assert (KEY.read_text() if KEY.exists() else None) == content
    assert main(["backup", "keyless.db"]) == 1
    assert fault in capsys.readouterr().err
    assert main(["restore", "--key-only", replica()]) == 1
    assert "does not hold the key" in capsys.readouterr().err

    world.sql("UPDATE players SET name = 'Later' WHERE name = 'Moderator'")
    assert main(["restore", "--key-only", "copy.db"]) == 0
    assert await is_still_banned(world, banned)
    assert world.sql("SELECT 1 FROM players WHERE name = 'Later'")


async def test_a_copy_without_a_key_restores_and_says_whether_one_is_needed(world, banned, capsys):
    assert main(["restore", replica()]) == 0
    assert "will not start" not in capsys.readouterr().out
    KEY.rename("kept.key")
    assert main(["restore", "replica.db"]) == 0
    assert "will not start yet: durak.db.key is missing" in capsys.readouterr().out
    Path("kept.key").rename(KEY)
    assert await is_still_banned(world, banned)


async def test_only_a_key_that_is_lost_can_be_forgotten(world, banned, capsys):
    assert main(["forget-key"]) == 1
    assert "lacks no key" in capsys.readouterr().err
    KEY.unlink()
    assert main(["forget-key"]) == 0
    assert "free of their bans" in capsys.readouterr().out
    assert not await is_still_banned(world, banned)

    await world.stop()
    assert main(["restore", "--key-only", "copy.db"]) == 1, "it holds the forgotten key"
