"""Voids, bans and news."""

import pytest

from bot.core.moderation.values import Action, Why
from bot.core.refusals import Reason
from engine.scoring.boards import Measure
from engine.scoring.calendar import DAY
from tests.bot.core.events.steps import (
    announce,
    register,
)
from tests.bot.core.shortcuts import (
    board,
    early_win,
    fresh,
    moderate,
    moderator,
    pass_time,
    rated_win,
    refused,
    set_money,
)
from tests.bot.core.test_boundary import play_out


@pytest.mark.parametrize("days_later", [0, 40])
async def test_a_game_is_voided_once_also_after_its_season(bench, days_later):
    north, east = await bench.people(2)
    await rated_win(bench, north, east)
    await pass_time(bench, days_later * DAY)
    await set_money(bench, north, 30)
    await moderate(bench, Action.VOID, 1)
    with refused(Reason.ALREADY_DONE):
        await moderate(bench, Action.VOID, 1)
    assert await bench.credits(north, east) == [0, 1000]
    assert bench.told(east)[-1] == "moderated"
    assert (await fresh(bench, north)).rating == 0
    assert not await board(bench, north, Measure.WINNINGS)


@pytest.mark.parametrize(("loser", "left"), [(2, 100), (0, 0)])
async def test_a_void_takes_back_what_is_at_stake_elsewhere_once_that_game_ends(bench, loser, left):
    north, east, south = people = await bench.people(3)
    await early_win(bench, north, east)
    await set_money(bench, north, 100)
    await bench.deal([north, south])
    await moderate(bench, Action.VOID, 1)
    await bench.move(people[loser], "resign")
    assert await bench.credits(north, east) == [left, 1000]


async def test_a_void_takes_back_a_fee_that_is_withdrawn_from_a_tournament(bench):
    north, east = await bench.people(2)
    await early_win(bench, north, east)
    await set_money(bench, north, 130)
    await announce(bench, north)
    await register(bench, north)
    await moderate(bench, Action.VOID, 1)
    await bench.core.events.registry.withdraw(north, bench.token)
    assert await bench.credits(north) == [30]


async def test_a_banned_player_finishes_their_game_and_can_start_nothing_for_a_time(bench):
    north, east = await bench.people(2)
    await bench.deal([north, east], options="deck=24")
    await announce(bench, north)
    await moderate(bench, Action.BAN_A_DAY, east.id)
    await play_out(bench, [north, east])
    assert bench.sql("SELECT count(*) FROM results") == [(2,)]

    east, quick = await fresh(bench, east), bench.tables.matchmaking.quick
    for attempt in (bench.lobby([north, east]), register(bench, east), quick(east)):
        with refused(Reason.BANNED):
            await attempt
    await bench.wait(DAY)
    assert (await quick(east)).seat(east.id)


async def test_news_goes_on_after_a_restart_and_not_to_those_who_muted_it(bench, monkeypatch):
    monkeypatch.setattr("bot.core.moderation.news.READERS_A_SWEEP", 1)
    quiet, *readers = await bench.people(6)
    await bench.core.people.players.prefer(quiet.id, news=False)
    news_id = await bench.core.moderation.news.draft(await moderator(bench), "Big news")
    await moderate(bench, Action.POST_NEWS, news_id, Why.ANNOUNCEMENT)
    await bench.core.moderation.news.spread()
    await bench.restart()
    assert not all(map(bench.told, readers))
    for _ in range(8):
        await bench.core.moderation.news.spread()
    assert [bench.told(reader) for reader in readers] == [["news"]] * 5
    assert not bench.told(quiet)
