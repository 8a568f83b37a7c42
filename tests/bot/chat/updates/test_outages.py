"""After a gap too long to have waited through, nobody loses by being gone."""

import asyncio
import shutil

import pytest

from bot.cli import main
from tests.bot.story.cups import call_matches, credits, open_cup, play_through, start
from tests.bot.story.scripts import PAIR

HOUR = 3600
STILL_HERE = "Are you still here?"
GIVEN_UP = "Not all came back after my outage. Nobody lost."


async def lose_telegram(world, seconds):
    """The bot runs on, and hears nothing."""
    outage = world.telegram.fail(502, method="getUpdates")
    await world.telegram.until(lambda: outage.hits)
    world.skipped_seconds += seconds
    return outage


async def hear_again(world, outage):
    outage.heal()
    await world.wait(2, step=1)


async def test_after_eight_hours_down_a_game_that_nobody_takes_up_returns_its_stakes(world):
    north, east = await world.game(PAIR, "stake=1000")
    before = east.hand
    await world.restart(after=8 * HOUR)
    assert STILL_HERE in east.sees
    assert before.deleted, "the question is a new message, so that it rings"
    assert "Paused until the players are back" in world.shows
    await world.wait(9 * 60, step=45)
    assert credits(world, [north, east]) == [0, 0]
    await world.wait(70)
    assert GIVEN_UP in world.last
    assert credits(world, [north, east]) == [1000, 1000]


async def test_one_who_is_back_may_wait_for_the_other_and_then_has_a_full_turn(world):
    north, east = await world.game(PAIR)
    await hear_again(world, await lose_telegram(world, HOUR))
    await north.play("I am here")
    assert "Not back yet: East" in north.sees
    await world.wait(5 * 60, step=45)
    assert "fool" not in world.last

    await east.play("I am here")
    assert "⏸" not in north.sees + east.sees + world.shows
    await world.wait(55, step=41)
    assert "fool" not in world.last
    await world.wait(10)
    assert "North is the fool" in world.last


async def test_a_chat_that_we_could_not_reach_for_an_hour_is_a_long_gap_too(world):
    north, east = await world.game(PAIR)
    fault = world.telegram.fail(500, chat=east.chat)
    world.faulty = True
    await north.play("6♠")
    await world.wait(HOUR)
    fault.heal()
    world.faulty = False
    await world.wait(11 * 60, step=45)
    assert GIVEN_UP in world.last


async def test_a_restored_backup_revives_a_game_that_can_only_be_played_on_or_given_up(
    world, tmp_path, monkeypatch
):
    people = north, east, south, west = await world.gather(4)
    await world.deal([north, east], PAIR, "stake=1000")
    await world.deal([south, west], PAIR, "stake=0")
    monkeypatch.setenv("DATABASE_PATH", str(world.database_path))
    assert await asyncio.to_thread(main, ["backup", str(tmp_path / "copy.db")]) == 0
    await east.surrender()

    await world.stop()
    for file in tmp_path.glob("durak.db*"):
        file.unlink()
    shutil.copy(tmp_path / "copy.db", world.database_path)
    await world.restart()
    await south.play("6♠")
    await west.play("7♠")
    assert "7♠" not in west.cards
    await world.wait(11 * 60, step=45)
    assert "All stakes are returned" in north.last
    assert credits(world, people) == [1000] * 4


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_command_that_waited_through_an_outage_gets_nobody_dealt_in(world, restarted):
    north, east = await world.gather()
    await world.seat([north, east], "stake=1000")
    outage = await lose_telegram(world, 0)
    world.telegram.say(east.user, east.chat, "/profile")
    if restarted:
        await world.stop()
    world.skipped_seconds += 10 * 60
    outage.heal()
    await (world.restart() if restarted else world.settle())
    await north.tap("Start", world.group)
    assert "Are you ready" in east.heard
    assert credits(world, [north, east]) == [1000, 1000]


async def test_after_a_long_restart_a_tournament_goes_on_with_those_who_come_back(world):
    people = await open_cup(world, 4)
    await start(world)
    await world.restart(after=8 * HOUR)
    await world.wait(5 * 60, step=45)
    for person in people:
        await person.play("I am here")
    await play_through(world, people)
    assert "🥇 ⚪ North" in world.last


async def test_finalists_who_left_during_a_long_restart_lose_nothing_by_an_old_command(world):
    people = north, east, south = await open_cup(world, 3)
    await start(world)
    await world.stop()
    world.telegram.say(north.user, north.chat, "/tournament")
    await world.restart(after=8 * HOUR)
    await east.play("I am here")
    await south.surrender()
    await call_matches(world)
    assert STILL_HERE in north.sees
    await world.wait(11 * 60, step=45)
    assert not any("Ran out of time" in person.heard for person in people)
    assert credits(world, people) == [1000] * 3
