"""A season's points and prizes."""

import pytest

from bot.core.moderation.values import Action
from engine.scoring.calendar import DAY
from tests.bot.core.shortcuts import (
    board,
    moderate,
    money,
    pass_time,
    rated_win,
    rows,
    season_page,
)


@pytest.mark.bench(season_days=10)
async def test_a_season_that_ended_while_the_bot_was_down_pays_once(bench):
    north, east = await bench.people(2)
    await rated_win(bench, north, east)
    for days in (35, 1):
        await bench.restart(after=days * DAY)
        await pass_time(bench, 0)
    assert await money(bench, north) == (11_100, 155)
    assert bench.told(north).count("season-prize") == 1
    assert (await bench.core.standings.seasons.current()).id == 4
    assert not rows(await season_page(bench, north))


@pytest.mark.bench(season_days=1)
async def test_season_points_start_again_at_the_first_level(bench):
    north, east, south, west = await bench.people(4)
    for fool in (east, south):
        await rated_win(bench, north, fool, "stake=1000")
    await pass_time(bench, DAY)
    await rated_win(bench, north, west, "stake=1000")
    assert await board(bench, north) == [("North", 200 + 94)]
    assert rows(await season_page(bench, north)) == [("North", 100)]


async def test_a_banned_player_makes_way_at_the_close_of_a_season(bench):
    north, east, south = await bench.people(3)
    await rated_win(bench, north, south, "stake=250")
    await rated_win(bench, east, south, "stake=100")
    await moderate(bench, Action.BAN_FOR_GOOD, north.id)
    await pass_time(bench, 32 * DAY)
    prizes = [(chat, n["place"]) for chat, n in bench.notices if n["kind"] == "season-prize"]
    assert prizes == [(east.chat, 1)]
