"""Telegram is slower and quieter than a local server."""

import pytest

from bot.core.clocks import Clocks
from tests.bot.story.scripts import PAIR


@pytest.mark.world(longest_silence=Clocks().longest_silence)
async def test_idle_polls_of_three_seconds_with_a_second_of_lag_are_no_outage(world):
    await world.game(PAIR, "speed=fast")
    await world.wait(32, step=4)
    assert "North is the fool!\nRan out of time." in world.last


@pytest.mark.world(speedup=40, private_per_minute=20)
async def test_a_game_is_played_out_where_a_private_chat_allows_twenty_edits_a_minute(world):
    people = await world.game(2, "deck=24")
    world.expects_refusals = True
    await world.play_out(people)
    assert "Ran out of time" not in world.last
    assert {call.status for call in world.refused_calls} <= {429}


async def test_a_flood_wait_that_telegram_sits_out_in_silence_takes_nothing_from_a_turn(world):
    north, east = await world.game(PAIR, "speed=fast")
    wait = world.telegram.stall(chat=east.chat)
    world.faulty = True
    await north.play("6♠")
    await world.telegram.until(lambda: wait.hits)
    await world.wait(24, step=8)
    wait.heal()
    world.faulty = False
    await world.wait(1)
    assert "Your move" in east.sees
    assert "Time is running out" not in east.sees
