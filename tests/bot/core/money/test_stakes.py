"""Who pays a stake, and who gets it."""

import pytest

from bot.core.refusals import Reason
from engine.scoring.calendar import DAY
from tests.bot.core.shortcuts import (
    bout,
    early_win,
    money,
    play_four,
    refused,
    set_money,
)
from tests.bot.story.scripts import FIRST_BOUT, FOUR, FOUR_RULES


@pytest.mark.parametrize(("draw", "after"), [(False, [1051, 1033, 1016, 900]), (True, [1000] * 4)])
async def test_winners_share_the_fools_stake_by_place_and_a_draw_returns_all(bench, draw, after):
    people = await bench.game(FOUR, FOUR_RULES)
    assert await bench.credits(*people) == [900] * 4
    await play_four(bench, people, draw=draw)
    assert await bench.credits(*people) == after


async def test_whoever_is_short_at_the_start_gets_up_and_the_others_play(bench):
    north, _, south = people = await bench.people(3)
    lobby = await bench.lobby(people)
    await set_money(bench, south, 40)
    await bench.tables.lobbies.start(north, lobby.id)
    assert bench.told(south) == ["cannot-cover"]
    await bench.tables.lobbies.start(north, lobby.id)
    assert await bench.credits(*people) == [900, 900, 40]


async def test_a_broke_player_is_topped_up_on_joining_at_most_every_four_hours(bench):
    north, east = await bench.people(2)
    await set_money(bench, east, 30)
    await early_win(bench, north, east)
    with refused(Reason.CANNOT_COVER) as caught:
        await bench.lobby([north, east])
    assert caught.value.details["held"] == 0
    await bench.wait(4 * 3600)
    await bench.lobby([north, east])
    assert await bench.credits(east) == [100]


async def test_nobody_is_topped_up_who_still_has_a_stake_in_a_game(bench):
    people = await bench.people(4)
    await set_money(bench, people[0], 100)
    await bench.deal(people, FOUR, FOUR_RULES)
    await bout(bench, *people[:2], FIRST_BOUT)
    await bench.lobby(people[:1], "stake=0")
    assert await bench.credits(people[0]) == [0]


async def test_the_bonus_comes_once_a_utc_day(bench):
    north, bonus = await bench.person("North"), bench.core.money.wallets.bonus
    await bonus(north)
    await bench.wait(DAY - bench.now % DAY - 1)
    with refused(Reason.BONUS_TAKEN):
        await bonus(north)
    assert await money(bench, north) == (1300, 55)
    await bench.wait(1)
    await bonus(north)
    assert await money(bench, north) == (1600, 60)
