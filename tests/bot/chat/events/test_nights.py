from datetime import UTC, datetime, timedelta

import pytest

from tests.bot.story.people import from_bot, labels, plain, showing
from tests.bot.story.scripts import PAIR


def starts_at(world):
    return world.sql("SELECT max(starts_at) FROM events WHERE kind = 'night'")[0][0]


async def until(world, minutes):
    await world.wait(starts_at(world) + minutes * 60 - world.clocks.now())


def board(world):
    return plain(next(m for m in from_bot(world.group) if "Game night ·" in m.text).text)


async def tell_the_clock(world, admin, hours_ahead, city):
    """Of the zones from UTC−10 on, the whole hours up to UTC+3 come first."""
    shown = [label for row in labels(from_bot(world.group)[-1]) for label in row if ":" in label]
    assert not await admin.tap(shown[10 + hours_ahead], world.group)
    assert not await admin.tap(city, world.group)


@pytest.mark.world(mini_app=True)
async def test_a_night_from_the_announcement_to_the_tables(world):
    north, east, south, west = await world.gather(4)
    newcomer = world.person("Fifth")
    world.telegram.join(newcomer.user, world.group)
    await north.say("/settings", world.group)
    await north.tap("Game nights", world.group)
    assert "admins" in await east.tap("New game night", world.group)
    for label in ("New game night", "Set the start", "+1 h", "Announce"):
        assert not await north.tap(label, world.group)
    for person in (north, east, south, west, west, newcomer):
        await person.tap("Sign up", world.group)
    assert "Signed up: 5\nNorth, East, South, West, Fifth" in board(world)
    await until(world, -30)
    assert "starts soon" in newcomer.last

    await until(world, -5)
    await north.tap("I am here", world.group)
    assert "cards will come at the start" in await newcomer.tap("I am here")
    await east.tap("I am here")
    await until(world, -0.05)
    pages = [await world.open_app(person) for person in (east, south)]
    await world.wait(4, step=1)
    assert [page["type"] for page in pages] == ["table", "home"]
    assert all(len(person.cards) == 6 for person in (north, newcomer))
    assert "🃏 North, East, Fifth\n\nDid not answer: South, West" in board(world)
    assert "Fifth" in world.shows

    for person in (south, west):
        assert "You have lost nothing" in person.last
        await person.tap("I am here")
    await world.wait(31)
    assert "South" in west.sees


async def test_the_roll_call_promises_no_cards_to_one_who_is_busy_or_has_a_match(world):
    north, east, south, west = await world.gather(4)
    for line, door in (("/tournament 12m", "Register"), ("/night 8m", "Sign up")):
        await north.say(line, world.group)
        await north.tap("Announce", world.group)
        await south.tap(door, world.group)
    await until(world, -5)
    await world.deal([east, west], PAIR)
    assert "those who have no other game or match" in south.last
    assert "only once it is over" in await east.tap("I am here", world.group)
    assert "tournament match ahead" in await south.tap("I am here")
    assert "cards will come" in await north.tap("I am here", world.group)
    await west.surrender()
    await until(world, 0)
    assert "🃏 East, North\n\nIn a tournament: South" in board(world)


async def test_a_start_is_set_by_the_admins_own_clock_and_can_be_called_off(world):
    north, east = await world.gather()
    await north.say("/night tomorrow 19:45", world.group)
    await tell_the_clock(world, north, 3, "Nairobi")
    assert f"{datetime.fromtimestamp(starts_at(world), UTC):%H:%M}" == "16:45"

    await north.tap("Set the start", world.group)
    day = datetime.fromtimestamp(world.clocks.now(), UTC) + timedelta(days=3)
    for label in (f"{day:%a} {day.day}", "20:30", "Announce"):
        assert not await north.tap(label, world.group)
    assert starts_at(world) == day.replace(hour=17, minute=30, second=0, microsecond=0).timestamp()

    await east.tap("Sign up", world.group)
    await world.restart()
    assert "admins" in await east.tap("Call off", world.group)
    await north.tap("Call off", world.group)
    await north.tap("Yes, call it off", world.group)
    assert "called off" in east.last
    assert "called off" in board(world)
    assert not showing(world.group, "Sign up")


async def test_a_weekly_night_is_skipped_once_asks_its_regulars_and_is_ended(world):
    north, east = await world.gather()
    await north.say("/night", world.group)
    for label in ("New game night", "Every week", "Announce"):
        assert not await north.tap(label, world.group)
    assert "🔁 Every week (UTC). Whoever signs up is asked again" in board(world)
    await east.tap("Sign up", world.group)
    first = starts_at(world)
    for label in ("Call off", "Skip this one"):
        await north.tap(label, world.group)
    assert (starts_at(world), "Signed up: 0" in world.last) == (first + 7 * 86_400, True)
    await until(world, -23 * 60)
    assert east.last.startswith("Are you coming again?")
    assert "You are in" in await east.tap("Sign up")
    assert await east.tap("Stop asking me") == "I will not remind you."
    for label in ("Call off", "End the series"):
        await north.tap(label, world.group)
    await world.wait(86_400)
    assert starts_at(world) == first + 7 * 86_400
