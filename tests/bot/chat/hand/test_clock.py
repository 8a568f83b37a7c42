import pytest

from tests.bot.story.people import from_bot

HANDS = "6S 6H 7D | 9S 9H 10S"
WARNING = "Time is running out"


async def test_an_idle_leader_is_warned_and_then_named_the_fool(world):
    north, _ = await world.game(HANDS)
    quiet = north.hand
    await world.wait(38)
    assert WARNING not in north.sees
    await world.wait(3)
    assert WARNING in north.sees
    assert quiet.deleted, "a warning is a new message, so that it rings"
    await world.wait(17)
    assert "fool" not in world.last
    await world.wait(4)
    assert "North is the fool!\nRan out of time." in world.last


async def test_nothing_else_that_a_player_does_stops_their_clock(world):
    north, _ = await world.game(HANDS)
    for _ in range(5):
        await world.wait(11)
        await north.say("/hand")
        await north.play("More", "Back")
    await world.wait(11)
    assert "North is the fool" in world.last


async def test_a_turn_rings_only_for_someone_who_has_been_silent(world):
    north, east = await world.game(HANDS)
    first = east.hand
    await north.play("7♦")
    assert east.hand is first

    await east.play("Take")
    await world.wait(21)
    await north.play("6♠")
    assert first.deleted
    assert east.hand is from_bot(east.chat)[-1]


async def test_time_left_is_an_entity_and_costs_no_edits(world):
    north, _ = await world.game(HANDS)
    assert 'format="r">60 s</tg-time>' in north.hand.html
    await world.wait(30, step=5)
    assert north.hand.edits == 0


async def test_after_a_restart_everyone_has_a_full_turn_and_the_same_buttons(world):
    north, east = await world.game(HANDS)
    hand = north.hand
    await world.wait(30)
    await world.restart(after=120)
    await world.wait(38)
    assert north.hand is hand
    await north.play("6♠")
    assert "6♠ ← ?" in east.sees


async def test_nobody_times_out_while_taps_cannot_reach_the_bot(world):
    north, _ = await world.game(HANDS)
    await world.wait(41)
    outage = world.telegram.fail(502, method="getUpdates")
    world.faulty = True
    await world.wait(1)
    await world.telegram.until(lambda: outage.hits)
    await world.wait(150, step=50)
    outage.heal()
    world.faulty = False
    await world.wait(1)
    await world.wait(10)
    assert "fool" not in world.last
    await north.play("6♠")


@pytest.mark.world(longest_silence=30)
async def test_a_connection_that_hangs_is_an_outage_too(world):
    north, _ = await world.game(HANDS)
    await world.wait(45, step=15)
    assert WARNING in north.sees
    await world.wait(150)
    assert "fool" not in world.last
    await world.wait(25)
    assert "North is the fool" in world.last


@pytest.mark.world(longest_silence=30)
async def test_an_outage_takes_nothing_from_a_turn_and_brings_no_warning(world):
    north, _ = await world.game(HANDS)
    await world.wait(45)
    assert WARNING not in north.sees
    assert "60 s" in north.sees


@pytest.mark.parametrize("status", [400, 429, 500])
async def test_a_clock_stands_until_its_prompt_is_delivered(world, status):
    north, east = await world.game(HANDS)
    fault = world.telegram.fail(status, "Some new trouble", chat=east.chat)
    world.faulty = True
    await north.play("6♠")
    await world.telegram.until(lambda: fault.hits)
    await world.wait(150, step=50)
    fault.heal()
    world.faulty = False
    await world.wait(1)
    assert "Your move" in east.sees
    assert WARNING not in east.sees


async def test_a_player_who_blocks_the_bot_is_mentioned_once_and_their_clock_runs(world):
    north, east = await world.game(HANDS)
    world.telegram.block(east.user)
    await north.play("6♠", "6♥")
    await world.wait(63, step=21)
    mention = f"tg://user?id={east.user.id}"
    mentions = [call for call in world.calls_to(world.group) if mention in str(call.params)]
    assert len(mentions) == 1
    assert "East is the fool" in world.last


async def test_unblocking_brings_the_hand_up_to_date(world):
    north, east = await world.game(HANDS)
    world.telegram.block(east.user)
    await north.play("6♠")
    await east.say("/start")
    await east.play("9♠")
