import math

import pytest

from engine import Ending
from engine.ai import Level
from engine.scoring.calendar import DAY
from engine.table.table import Phase
from tests.bot.core.tables.steps import (
    LONGEST_PAUSE,
    against_computers,
    clock,
    play_out,
    rematch,
    view,
)
from tests.bot.story.scripts import PAIR


@pytest.mark.parametrize(
    ("level", "count", "transfer"), [(Level.HARD, 1, True), (Level.NORMAL, 5, False)]
)
async def test_a_lone_player_plays_computers_to_the_end_and_again(bench, level, count, transfer):
    (north,) = await bench.people(1)
    deck = 24 if level is Level.HARD else 36  # it thinks in real time
    await against_computers(bench, north, level, count, transfer=transfer, deck=deck)
    await play_out(bench, north)
    assert (await view(bench)).result.ending is Ending.PLAYED_OUT
    assert await bench.credits(north) == [1000]
    await rematch(bench, north)
    seats = bench.tables.store.game_of(north.id).seats
    assert [seat.computer for seat in seats if seat.computer] == [level] * count


async def test_alone_with_computers_there_is_no_clock(bench):
    (north,) = await bench.people(1)
    await against_computers(bench, north)
    await bench.wait(DAY, step=DAY / 4)
    assert (await clock(bench, north)).left_at(bench.now) == math.inf


async def test_a_game_that_is_set_aside_outlasts_a_restart_and_can_be_played_out(bench):
    north, east = await bench.people(2)
    await against_computers(bench, north, deck=24)
    first, hand = bench.table_id, (await view(bench, north)).hand
    await bench.deal([east, north], PAIR)
    await bench.move(east, "resign")
    await bench.restart()
    bench.table_id = (await bench.tables.matchmaking.resume(north, first)).id
    assert (await view(bench, north)).hand == hand
    await play_out(bench, north)
    assert (await view(bench)).result.ending is Ending.PLAYED_OUT


async def test_only_the_five_latest_games_stay_set_aside(bench):
    (north,) = await bench.people(1)
    for number in range(7):
        if number == 4:
            await bench.restart()  # lifts the limit on opening tables, which runs on real time
        await against_computers(bench, north)
        await bench.wait(2 * LONGEST_PAUSE, step=LONGEST_PAUSE)  # no two are touched at once
    assert sorted(game.id for game in bench.tables.store.set_aside_by(north.id)) == [2, 3, 4, 5, 6]
    assert (await bench.tables.store.get(1)).phase is Phase.CLOSED
