"""Whose word counts for a person's zone. The bench's date is in January."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from storage.key import forget_key
from tests.bot.core.bench import Bench
from tests.frozen.test_releases import HERE

BERLIN, MADRID = ZoneInfo("Europe/Berlin"), ZoneInfo("Europe/Madrid")
PLUS_ONE = timezone(timedelta(hours=1))


async def test_a_device_is_followed_as_it_travels(bench):
    north, zones = await bench.person("North"), bench.core.time_zones
    for name in ("Europe/Berlin", "Asia/Calcutta"):
        await zones.report(north.id, name)
        assert await zones.of(north.id) == ZoneInfo(name)


@pytest.mark.parametrize("name", ["", "Mars/Olympus", "../../etc/passwd", "Europe", "UTC", "\0"])
async def test_a_report_that_names_no_place_is_ignored(bench, name):
    north, zones = await bench.person("North"), bench.core.time_zones
    await zones.report(north.id, "Europe/Berlin")
    await zones.report(north.id, name)
    assert await zones.of(north.id) == BERLIN


@pytest.mark.parametrize(("chosen", "kept"), [(MADRID, MADRID), (PLUS_ONE, BERLIN), (UTC, UTC)])
async def test_a_device_overrules_only_a_bare_offset_that_agrees_with_it(bench, chosen, kept):
    north, zones = await bench.person("North"), bench.core.time_zones
    await zones.choose(north.id, chosen)
    await zones.report(north.id, "Europe/Berlin")
    assert await zones.of(north.id) == kept


@pytest.mark.parametrize(("typed", "kept"), [(PLUS_ONE, BERLIN), (UTC, UTC), (MADRID, MADRID)])
async def test_a_choice_counts_unless_it_is_the_bare_offset_of_the_known_zone(bench, typed, kept):
    north, zones = await bench.person("North"), bench.core.time_zones
    await zones.report(north.id, "Europe/Berlin")
    await zones.choose(north.id, typed)
    assert await zones.of(north.id) == kept


async def test_the_same_report_again_writes_nothing(bench, monkeypatch):
    north, zones = await bench.person("North"), bench.core.time_zones
    await zones.report(north.id, "Europe/Berlin")
    with monkeypatch.context() as patched:
        patched.setattr(bench.core.infra.db, "transaction", None)
        await zones.report(north.id, "Europe/Berlin")
    assert await zones.of(north.id) == BERLIN


async def test_offsets_stored_in_minutes_keep_their_meaning(tmp_path):
    shutil.copy(HERE / "1.1/database.sqlite3", tmp_path / "durak.db")
    forget_key(tmp_path / "durak.db")  # the sample's key was not kept
    with closing(sqlite3.connect(tmp_path / "durak.db")) as old, old:
        ids = [row[0] for row in old.execute("SELECT id FROM players")]
        offsets = list(zip(ids, [0, 345, -30, -210, 14 * 60], strict=False))
        old.executemany("REPLACE INTO time_zones VALUES (?, ?)", offsets)
    async with Bench(tmp_path) as bench:
        for player_id, minutes in offsets:
            assert await bench.core.time_zones.of(player_id) == timezone(timedelta(minutes=minutes))
