"""The machine's wall clock is set wrong, and then put right."""

import asyncio
from datetime import datetime, timedelta

import pytest

from bot.operations.jobs import Jobs
from engine.scoring.calendar import DAY
from tests.bot.story.cups import credits, open_cup
from tests.bot.story.scripts import PAIR, rated_win

YEAR = 365 * DAY


@pytest.mark.parametrize("error", [-600, 30 * DAY])
async def test_a_jump_of_the_clock_neither_stops_nor_hastens_a_game(world, error):
    north, east, south = await world.gather(3)
    await world.deal([north, east], PAIR)
    world.clock_error = error
    await south.browse("/play", "Against the computer", "Deal")
    await south.play(south.idea())
    assert south.idea(), "the computer has answered"
    await world.wait(45, step=41)
    assert "fool" not in world.last
    await world.wait(20)
    assert "North is the fool" in world.last


@pytest.mark.parametrize("jump", [timedelta(minutes=-10), timedelta(days=30)])
async def test_the_calendars_jobs_go_on_after_a_jump_and_make_up_for_no_missed_run(
    monkeypatch, jump
):
    class Wrong(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + jump

    runs = asyncio.Queue()

    async def job():
        runs.put_nowait(None)

    async with asyncio.timeout(20), Jobs({}, {job: 0.05}) as jobs:
        await runs.get()
        monkeypatch.setattr("apscheduler.schedulers.base.datetime", Wrong)
        monkeypatch.setattr("bot.operations.jobs.datetime", Wrong)
        await jobs._follow_the_clock()
        for _ in range(4):
            await runs.get()


async def test_one_start_a_year_ahead_destroys_nothing_and_holds_nothing_back(world, tmp_path):
    folder = tmp_path / "backups"
    north, east = await world.gather()
    world.set_money(north, coins=200)
    await north.browse("/shop", "Premium", "Add 30 days")
    await world.deal([north, east], PAIR, "stake=1000")

    world.clock_error = YEAR
    await world.restart(backup_folder=folder)
    await north.say("/bonus")
    assert world.money(north) == (300, 5)

    world.clock_error = 0
    await world.restart()
    await north.say("/bonus")
    assert world.money(north) == (600, 15)
    assert len(list(folder.iterdir())) == 2
    await world.wait(11 * 60, step=45)
    assert credits(world, [north, east]) == [1600, 1000]

    await rated_win(world, north, east)
    await east.say("/season")
    assert "North" in east.last
    await world.wait(32 * DAY)
    assert world.sql("SELECT place FROM honours WHERE contest = 'season'")[0] == (1,)


async def test_a_tournament_that_a_wrong_clock_has_put_off_by_a_year_returns_its_fees(world):
    people = await open_cup(world, 2)
    world.clock_error = YEAR
    await world.restart()
    await world.wait(1)
    assert credits(world, people) == [900, 900]
    world.clock_error = 0
    await world.wait(1)
    assert credits(world, people) == [1000, 1000]
