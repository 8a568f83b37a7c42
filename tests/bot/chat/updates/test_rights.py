"""Who may open, join, start and stop a group's games, by any door."""

import re

import pytest

from tests.bot.story.people import from_bot, showing
from tests.bot.story.scripts import PAIR


@pytest.mark.parametrize("ban", ["announced", "silent", "with the members hidden"])
async def test_someone_banned_from_the_group_neither_opens_nor_joins_its_rematch(world, ban):
    north, east = await world.game(PAIR)
    await east.surrender()
    world.group.members_hidden = world.expects_refusals = "hidden" in ban
    world.telegram.ban(east.user, world.group, silently=ban == "silent")
    await world.settle()
    assert "no longer one" in await east.tap("Rematch")
    assert not showing(world.group, "Join")
    await north.tap("Rematch")
    assert "no longer one" in await east.tap("Rematch")

    world.telegram.join(east.user, world.group)
    await world.settle()
    await east.tap("Rematch")
    assert showing(east.chat, "More")


async def test_a_ban_from_the_group_takes_the_seat_in_its_lobby(world):
    north, east = await world.gather()
    await world.seat([east, north])
    world.telegram.ban(east.user, world.group)
    await world.settle()
    assert "East" not in world.last
    assert "North 👑" in world.last


@pytest.mark.parametrize("why", ["only admins open games", "the caller has left"])
async def test_a_rematch_that_may_not_open_in_the_group_is_played_in_private(world, why):
    north, east = await world.game(PAIR)
    await east.surrender()
    if "admins" in why:
        await north.say("/settings", world.group)
        await north.tap("Only admins", world.group)
    else:
        world.telegram.leave(east.user, world.group)
    calls = len(world.telegram.calls)
    await east.tap("Rematch")
    await north.tap("Rematch")
    assert showing(east.chat, "More")
    assert not world.calls_to(world.group, calls)


async def test_an_anonymous_admin_proves_their_taps_by_a_code_for_ten_minutes(world):
    north, east = await world.game(PAIR, "stake=0 speed=slow")
    world.group.hidden_admins.add(north.user.id)
    await north.say("/stop", world.group, anonymous=True)
    refusal = await north.tap("Stop the game", world.group)
    proof = re.search(r"Send (/admin@durak_bot \d+) here anonymously", refusal)[1]

    await east.say(proof, world.group)
    assert "Only the group's admins" in await north.tap("Stop the game", world.group)
    await north.say(proof, world.group, anonymous=True)
    assert "Only the group's admins" in await east.tap("Stop the game", world.group)
    await north.tap("Stop the game", world.group)
    assert "Nobody lost" in east.last

    await north.say("/settings", world.group, anonymous=True)
    assert not await north.tap("Only admins", world.group)
    await world.wait(10 * 60 + 1)
    assert "Only the group's admins" in await north.tap("Default rules", world.group)


async def test_whoever_taps_start_replaces_a_silent_host_and_can_deal_without_them(world):
    north, east, south = await world.gather(3)
    await north.say("/durak", world.group)
    await world.wait(100)
    await east.tap("Join", world.group)
    assert "three minutes" in await east.tap("Start", world.group)
    await world.wait(81)
    await south.tap("Join", world.group)
    await east.tap("Start", world.group)
    assert "East 👑" in world.last
    assert "North · not ready" in world.last

    assert "Only the host" in await south.tap("Deal to those who are ready", world.group)
    await east.tap("Deal to those who are ready", world.group)
    assert len(east.cards) == len(south.cards) == 6
    assert "North" not in world.shows


async def test_a_staked_game_that_an_admin_stops_goes_on_in_private_and_reports_back(world):
    north, east = await world.game(PAIR)
    await north.say("/stop", world.group)
    await north.tap("Stop the game", world.group)
    assert "it goes on in private" in world.last
    await east.play("Play on")
    for command in ("/table", "/stop"):
        await north.say(command, world.group)
        assert world.last.startswith("The game goes on in private"), command
    await east.surrender()
    assert "East is the fool" in from_bot(world.group)[-1].text
