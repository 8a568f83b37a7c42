"""The machine's wall clock is set wrong, and then put right."""

import asyncio
from datetime import datetime, timedelta

import pytest

from bot.core.clocks import Clocks
from bot.core.dates import Dates
from bot.operations.jobs import Jobs
from engine.scoring.calendar import DAY
from tests.bot.chat.shop.steps import file_of
from tests.bot.operations.test_operations import fetch
from tests.bot.story.cups import announce, credits, open_cup
from tests.bot.story.scripts import PAIR, rated_win

YEAR = 365 * DAY


@pytest.fixture
def world(world):
    world.expects_errors = True  # the log says that the clock is wrong
    return world


@pytest.mark.parametrize("error", [-600, 30 * DAY])
async def test_a_jump_of_the_clock_neither_stops_nor_hastens_a_game(world, error):
    north, east, south = await world.gather(3)
    await world.deal([north, east], PAIR)
    world.clock_error = error
    await south.browse("/play", "Against the computer", "Free game", "Deal")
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


async def a_busy_evening(world):
    """A season, boards, a league, Premium, a ban, a tournament, a night, a lobby, a solo game."""
    moderator = await world.moderator()
    north, east, south, west = await world.gather(4)
    await rated_win(world, north, east)
    world.set_money(north, coins=200)
    await north.browse("/shop", "Premium", "Add 30 days")
    await moderator.browse(file_of(world, west), "Ban for a week", "Other abuse")
    await announce(world, north)
    await north.say("/night", world.group)
    for label in ("New game night", "Announce"):
        await north.tap(label, world.group)
    for person in (north, east):
        await person.tap("Register", world.group)
        await person.tap("Sign up", world.group)
    await south.browse("/play", "Against the computer", "Free game", "Deal")
    await north.say("/durak", world.group)
    return west


def stored(world):
    """All but the rows that every start writes anew."""
    names = world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
    kept = {name for (name,) in names} - {"meta", "screens", "seats"}
    return {name: world.sql(f"SELECT * FROM {name}") for name in kept}


@pytest.mark.parametrize("error", [40 * DAY, -40 * DAY])
@pytest.mark.parametrize(
    "when", ["running", "starting", "running, no header", "starting, no header"]
)
async def test_a_date_that_telegram_contradicts_changes_nothing(world, port, caplog, error, when):
    world.settings["metrics_port"], world.date_header = port, "header" not in when
    banned = await a_busy_evening(world)
    await world.wait(2)  # Telegram tells whole seconds
    world.sql("UPDATE meta SET value = ? WHERE name = 'alive_at'", world.now())  # as every 30 s
    before = stored(world)

    world.clock_error = error
    if "starting" in when:
        await world.restart()
    await world.wait(5, step=1)
    await banned.browse("/play", "Quick game")
    assert not world.core.tables.store.of_player(world.player_id(banned.user.id))
    status, text = await fetch("GET", port, "/healthz")
    assert (status, text) == (503, "the machine's clock disagrees with Telegram's\n")
    assert "the machine's clock is wrong by" in caplog.text

    world.clock_error = 0
    await world.wait(2, step=1)
    assert stored(world) == before
    assert await fetch("GET", port, "/healthz") == (200, "ok\n")


@pytest.mark.parametrize(("error", "off_by"), [(0, 0), (DAY, -50), (-DAY, -50)])
def test_a_slow_answer_corrects_a_wrong_date_and_leaves_a_right_one(error, off_by):
    dates = Dates(Clocks(now=lambda: 1050 + error, steady=lambda: 50))
    dates.hear(1000, asked_at=0)
    assert dates.now() == 1050 + off_by


async def test_what_is_bought_while_the_clock_is_behind_lasts_its_time(world):
    north, _ = await world.gather()
    world.set_money(north, coins=200)
    world.clock_error = -YEAR
    await north.browse("/shop", "Premium", "Add 30 days")
    world.clock_error = 0
    await world.wait(29 * DAY)
    assert world.sql("SELECT count(*) FROM players WHERE premium") == [(1,)]


async def test_without_a_date_header_the_first_message_sent_tells_the_time(world):
    world.date_header, world.clock_error = False, -YEAR
    await world.restart()
    await world.person("North").say("/start")
    assert world.core.infra.clocks.now() == pytest.approx(world.now(), abs=10)


@pytest.fixture
def nobody_tells_the_time(monkeypatch):
    """As with a new or restored database, on a server that sends no Date header."""
    monkeypatch.setattr(Dates, "go_on_from", lambda *_: None)
    monkeypatch.setattr(Dates, "hear", lambda *_: None)


async def test_one_start_a_year_ahead_destroys_nothing_and_holds_nothing_back(
    world, tmp_path, nobody_tells_the_time
):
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


async def test_a_tournament_that_a_wrong_clock_has_put_off_by_a_year_returns_its_fees(
    world, nobody_tells_the_time
):
    people = await open_cup(world, 2)
    world.clock_error = YEAR
    await world.restart()
    await world.wait(1)
    assert credits(world, people) == [900, 900]
    world.clock_error = 0
    await world.restart()
    assert credits(world, people) == [1000, 1000]
