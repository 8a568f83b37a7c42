"""Scheduled backups, the expiry of every copy, and whose the files are."""

import asyncio
import os
import shutil
import time
from types import SimpleNamespace

import pytest

from bot.cli import main
from bot.commands.audit import faults_in
from engine.scoring.calendar import DAY
from tests.bot.commands.test_restore import FIRST_RELEASE
from tests.bot.story.world import World

SERVICE = 4321
"""The id of a user who is not root."""


@pytest.fixture(autouse=True)
def _in_the_bots_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DATABASE_PATH", raising=False)


def backups(folder):
    return sorted(folder.glob("durak-backups/durak-*"))


def make_older(paths, seconds):
    for path in paths:
        os.utime(path, (time.time() - seconds,) * 2)


async def test_with_only_a_token_the_first_start_makes_a_backup(world, tmp_path):
    (first,) = backups(tmp_path)
    assert not await faults_in(first)


@pytest.mark.world(settings={"backups_kept": 2})
async def test_they_come_once_a_period_and_only_the_latest_stay(world, tmp_path):
    (mine := tmp_path / "durak-backups/mine.db").touch()
    await world.restart(after=3600)
    (first,) = backups(tmp_path)
    await world.wait(2 * (DAY + 1), step=DAY + 1)
    assert len(backups(tmp_path)) == 2
    assert not first.exists()
    assert mine.exists()


async def test_a_long_stop_does_not_prolong_a_backups_life(world, tmp_path):
    (first,) = backups(tmp_path)
    await world.restart(after=8 * DAY)
    (only,) = backups(tmp_path)
    assert only != first


async def test_switched_off_none_is_made_and_the_old_ones_expire(world, tmp_path):
    made = backups(tmp_path)
    await world.restart(after=6 * DAY, scheduled_backups=False)
    assert backups(tmp_path) == made
    await world.wait(DAY + 1, step=DAY + 1)
    assert not backups(tmp_path)


async def test_none_fills_the_disk_and_the_last_stays_while_new_ones_fail(
    world, tmp_path, monkeypatch, caplog
):
    await world.restart(after=DAY + 1)
    _, last = backups(tmp_path)
    room = SimpleNamespace(free=1.5 * world.database_path.stat().st_size)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: room)
    world.expects_errors = True
    await world.restart(after=30 * DAY)
    assert "needs room" in caplog.text
    assert backups(tmp_path) == [last]


@pytest.mark.parametrize("scheduled", [True, False])
async def test_the_copies_of_an_upgrade_a_restore_and_a_crash_expire(folder, scheduled):
    assert main(["restore", str(FIRST_RELEASE)]) == 0
    (cut_short := folder / ".durak-partial-abcd1234").mkdir()
    shutil.copy(FIRST_RELEASE, cut_short)
    mine = [folder / name for name in ("durak.db.schema-5.mine", "other.db.schema-5", "copy.db")]
    for file in mine:
        file.touch()
    settings = {"scheduled_backups": scheduled, "backups_kept": 3}
    async with World(folder, settings=settings) as world:
        copies = [folder / "durak.db.schema-5", *folder.glob("durak.db.replaced-*"), cut_short]
        make_older(copies + mine, 3 * DAY - 600)
        await world.wait(60, step=60)
        assert [copy.exists() for copy in copies] == [True] * 3
        make_older(copies + mine, 3 * DAY)
        await world.wait(60, step=60)
    assert not any(copy.exists() for copy in copies)
    assert all(file.exists() for file in mine)


@pytest.mark.parametrize(
    ("settings", "period"),
    [
        ({}, "7 days"),
        ({"backup_hours": 6, "backups_kept": 2}, "1 day"),
        ({"backup_hours": 36, "scheduled_backups": False}, "11 days"),
    ],
)
async def test_privacy_gives_the_period(world, settings, period):
    await world.restart(**settings)
    (north,) = await world.gather(1)
    await north.say("/privacy")
    assert f"Backups keep what was deleted for up to {period}." in north.last


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can make files for another user")
@pytest.mark.parametrize("theirs", ["folder", "database"])
async def test_whatever_root_makes_belongs_to_the_bots_user(folder, theirs):
    def roots():
        return [path for path in folder.rglob("*") if path.stat().st_uid != SERVICE]

    (folder / "durak.db.lock").unlink(missing_ok=True)
    if theirs == "folder":
        (folder / "durak.db").unlink()
    os.chown(folder if theirs == "folder" else folder / "durak.db", SERVICE, SERVICE)
    async with World(folder):
        assert not roots()
    for command in (["audit"], ["backup", "copy.db"], ["restore", str(FIRST_RELEASE)]):
        assert await asyncio.to_thread(main, command) == 0
        assert not roots(), command
    async with World(folder):  # upgrades it
        assert not roots()
    (folder / "durak.db.key").unlink()
    assert main(["restore", "copy.db"]) == 0
    assert not roots()
