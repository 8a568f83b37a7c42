"""Which wins are rated, and on which boards they count."""

from engine.scoring.boards import Measure, Period
from engine.scoring.calendar import DAY, WEEK
from tests.bot.core.shortcuts import (
    board,
    bout,
    early_win,
    money,
    pass_time,
    rated_win,
)
from tests.bot.story.scripts import PAIR


async def test_an_early_surrender_pays_but_is_not_rated(bench):
    north, east = await bench.people(2)
    await early_win(bench, north, east, "stake=250")
    assert await bench.credits(north, east) == [1250, 750]
    assert not await board(bench, north, Measure.RATING)
    assert not await board(bench, north, Measure.WINS)


async def test_a_timeout_pays_like_a_surrender(bench):
    north, east = await bench.game(PAIR)
    await bout(bench, north, east, "6♠/Take 7♥/Take")
    await bench.wait(70, step=10)
    assert await bench.credits(east) == [1100]
    assert await board(bench, north) == [("East", 66)]


async def test_only_three_surrenders_a_week_to_one_person_are_rated(bench):
    north, east = await bench.people(2)
    for _ in range(4):
        await rated_win(bench, north, east)
    assert bench.sql("SELECT points FROM results WHERE credits > 0") == [(66,), (66,), (66,), (0,)]


async def test_a_win_leaves_the_days_board_then_the_weeks_and_the_months(bench):
    north, east = await bench.people(2)
    await bench.wait(WEEK - (bench.now - 4 * DAY) % WEEK)
    await rated_win(bench, north, east)
    for wait, expected in [
        (0, [1, 1, 1, 1]),
        (DAY, [0, 1, 1, 1]),
        (6 * DAY, [0, 0, 1, 1]),
        (WEEK, [0, 0, 0, 1]),
    ]:
        await pass_time(bench, wait)
        assert [len(await board(bench, north, period=period)) for period in Period] == expected
    assert not bench.sql(
        "SELECT * FROM scores WHERE board NOT GLOB 'all*' AND board NOT GLOB 'season*'"
    )


async def test_a_new_level_pays_coins(bench):
    north, east, south = await bench.people(3)
    for fool in (east, south):
        await rated_win(bench, north, fool, "stake=1000")
    assert await money(bench, north) == (3000, 50 + 5 + 5)
