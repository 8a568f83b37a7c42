"""A tournament runs by itself, whoever is absent."""

import pytest

from bot.core.moderation.values import Action
from tests.bot.core.events.steps import (
    call_matches,
    medals,
    open_cup,
    pairs,
    play_round,
    play_through,
    show_up,
    start,
    wait_for_start,
)
from tests.bot.core.shortcuts import moderate
from tests.bot.story.scripts import PAIR


async def test_entrants_are_reminded_once_and_restarts_lose_nothing(bench):
    people = await open_cup(bench, 4)
    await wait_for_start(bench, less=590)
    await bench.restart()
    assert bench.told(people[3]) == ["event-soon"]
    await start(bench)
    await show_up(bench, people)
    for loser in people[2:]:
        await bench.move(loser, "resign")
        await bench.restart()
    await call_matches(bench)
    await play_through(bench, people)
    assert await bench.credits(*people) == [1100, 1020, 980, 900]
    assert not bench.sql("SELECT * FROM rating_changes"), "nobody really played"


async def test_a_start_that_the_bot_slept_through_is_put_off_with_a_new_reminder(bench):
    people = await open_cup(bench, 2)
    await bench.restart(after=3 * 3600)
    await call_matches(bench)
    assert bench.told(people[0]) == ["event-soon"]
    assert not pairs(bench, people)
    await start(bench)
    assert pairs(bench, people) == [people]


async def test_whoever_stays_in_another_game_for_five_minutes_forfeits(bench):
    north, east = await open_cup(bench, 2)
    await wait_for_start(bench, less=5)
    await bench.deal([east, await bench.person("South")], PAIR, "speed=slow stake=0")
    await start(bench)
    assert bench.told(east)[-1] == "match-waits"
    await bench.wait(290)
    assert await bench.credits(north) == [900]
    await bench.wait(20)
    assert "forfeited" in bench.told(east)
    assert await bench.credits(north, east) == [1000, 1000], "nobody played for the pool"


@pytest.mark.parametrize(
    ("entrants", "absent", "balances"),
    [(4, (1, 2), [1186, 900, 900, 1014]), (2, (0, 1), [1000, 1000])],
)
async def test_two_absentees_let_the_next_opponent_through_or_else_get_their_fees_back(
    bench, entrants, absent, balances
):
    people = await open_cup(bench, entrants)
    for index in absent:
        await bench.core.people.players.change(people[index].id, reachable=False)
    await start(bench)
    await play_round(bench, people)
    assert await bench.credits(*people) == balances


async def test_whoever_is_barred_or_banned_after_registering_gets_the_fee_back_and_no_seat(bench):
    north, east, south, west, fifth = people = await open_cup(bench, 5)
    await bench.tables.hosting.bar(bench.group, east.id, barred=True)
    await moderate(bench, Action.BAN_A_WEEK, south.id)
    await bench.core.people.groups.set_expelled(bench.group.id, fifth, expelled=True)
    await start(bench)
    assert pairs(bench, people) == [[north, west]]
    assert all("shut-out" in bench.told(person) for person in (east, south, fifth))
    await play_through(bench, people)
    assert await bench.credits(*people) == [1100, 1000, 1000, 900, 1000]


async def test_whoever_a_moderator_bans_between_rounds_plays_no_further(bench):
    _, east, south, west = people = await open_cup(bench, 4)
    await start(bench)
    await show_up(bench, people)
    await bench.move(south, "resign")
    await moderate(bench, Action.BAN_A_WEEK, east.id)
    await bench.move(west, "resign")
    await call_matches(bench)
    await play_through(bench, people)
    assert medals(bench) == ["North", "South"]
    assert await bench.credits(east) == [900]


@pytest.mark.parametrize("how", ["barred", "expelled"])
async def test_an_admin_cannot_win_a_match_by_shutting_the_opponent_out_of_the_group(bench, how):
    north, east, south, west = people = await open_cup(bench, 4)
    await start(bench)
    await show_up(bench, people)
    for loser in (south, west):
        await bench.move(loser, "resign")
    if how == "barred":
        await bench.tables.hosting.bar(bench.group, east.id, barred=True)
    else:
        await bench.core.people.groups.set_expelled(bench.group.id, east, expelled=True)
    await call_matches(bench)
    await play_through(bench, [east, north, south, west])
    assert medals(bench) == ["East", "North", "South"]
    assert await bench.credits(*people) == [1020, 1100, 980, 900]
