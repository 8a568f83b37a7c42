"""Roll calls and lists do not outlast what they say."""

import pytest

from tests.bot.chat.events.test_nights import until
from tests.bot.story.people import from_bot, plain, showing


def saying(chat, words):
    return [message for message in from_bot(chat) if words in plain(message.text)]


async def announce(world, admin, line):
    await admin.say(line, world.group)
    await admin.tap("Announce", world.group)


async def call_the_roll(world):
    north, east, south = people = await world.gather(3)
    await announce(world, north, "/night 10m")
    for person in people:
        await person.tap("Sign up", world.group)
    await until(world, -5)
    for person in (north, east):
        await person.tap("I am here")
    chats = [world.group, north.chat, south.chat]
    assert [len(saying(chat, "about to start")) for chat in chats] == [1, 1, 1]
    return north, south, chats


@pytest.mark.parametrize("restart", [False, True])
async def test_a_roll_call_goes_at_the_hour_and_the_groups_serves_latecomers(world, restart):
    _, south, chats = await call_the_roll(world)
    (groups,) = saying(world.group, "about to start")
    if restart:
        await world.restart()
    await until(world, 0)
    assert not any(saying(chat, "about to start") for chat in chats)
    assert "Latecomers get tables" in groups.text
    assert "as soon as you have company" in await south.tap("I am here", groups)
    await until(world, 31)
    assert not showing(world.group, "I am here")


async def test_a_roll_call_goes_when_the_night_is_called_off(world):
    north, _, chats = await call_the_roll(world)
    for label in ("Call off", "Yes, call it off"):
        await north.tap(label, world.group)
    assert not any(showing(chat, "I am here") for chat in chats)


async def test_a_roll_call_after_an_outage_replaces_the_first(world):
    *_, chats = await call_the_roll(world)
    await world.restart(after=10 * 60)
    for chat in chats:
        (call,) = saying(chat, "about to start")
        assert "the start has moved" in call.text


@pytest.mark.parametrize(("kind", "door"), [("night", "Sign up"), ("tournament", "Register")])
async def test_a_groups_list_follows_what_is_announced(world, kind, door):
    north, east = await world.gather()
    for _ in range(2):
        await east.say(f"/{kind}", world.group)
    (listing,) = saying(world.group, "is announced")
    await announce(world, north, f"/{kind} 2h")
    await world.restart()
    await east.tap(door, world.group)
    assert "👤 1" in listing.text
    for label in ("Call off", "Yes, call it off"):
        await north.tap(label, world.group)
    assert "is announced" in listing.text
    await world.restart()
    assert not world.sql("SELECT * FROM screens")


async def test_a_list_that_has_become_another_menu_is_left_alone(world):
    north, east = await world.gather()
    await announce(world, north, "/tournament 2h")
    await announce(world, north, "/night 2h")
    await north.say("/tournament", world.group)
    menu = from_bot(world.group)[-1]
    await north.tap("Game nights", menu)
    for door in ("Register", "Sign up"):
        await east.tap(door, world.group)
    assert "Game night · Cards" in menu.text
    assert "👤 1" in menu.text
    await north.tap("New game night", menu)
    await north.tap("Sign up", world.group)
    assert "Not announced yet" in menu.text
