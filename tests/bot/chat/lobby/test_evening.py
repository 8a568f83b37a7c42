"""Several lobbies in one group, and those who wait at them."""

from tests.bot.story.people import from_bot, showing


def lobbies(world):
    return [m for m in from_bot(world.group) if "Deal hash" in m.text]


async def test_other_rules_or_a_full_table_open_another_lobby_up_to_three(world):
    north, east, south, west, fifth = await world.gather(5)
    await north.say("/durak seats=2", world.group)
    (first,) = lobbies(world)
    await east.say("/durak", world.group)
    assert first.deleted
    await east.tap("Join", world.group)
    await south.say("/durak", world.group)
    await west.say("/durak transfer=on", world.group)
    await fifth.say("/durak transfer=on", world.group)
    assert len(lobbies(world)) == 3
    assert "West" in world.last
    await fifth.say("/durak deck=24", world.group)
    assert "the limit is 3" in world.last

    await fifth.say("/join", world.group)
    assert "Which game?" in world.last
    assert "North" not in world.last
    await fifth.tap("🙋 2", world.group)
    await west.say("/go", world.group)
    assert "Fifth" in west.sees
    await north.say("/stop", world.group, reply_to=lobbies(world)[1])
    await north.tap("Close the lobby", world.group)
    assert "has closed your lobby" in south.last
    assert not showing(world.group, "Close the lobby")


async def test_join_in_reply_to_a_closed_lobby_only_offers_the_open_one(world):
    north, east, south = await world.gather(3)
    await north.say("/durak stake=0", world.group)
    (closed,) = lobbies(world)
    await north.say("/leave")
    await east.say("/durak stake=100", world.group)
    await south.say("/join", world.group, reply_to=closed)
    assert "South" not in lobbies(world)[0].text
    assert all(part in world.last for part in ("Which game?", "East", "100"))
    await south.tap("🙋 1", world.group)
    assert "South" in lobbies(world)[0].text

    await north.say(
        "/join", world.group, reply_to=world.telegram.say(east.user, world.group, "Come")
    )
    assert "North" in lobbies(world)[0].text


async def test_a_hosts_options_change_their_lobby_all_or_none(world):
    north, east = await world.gather()
    await world.seat([north, east], "deck=24")
    await north.say("/durak stake=0 deck=7", world.group)
    assert "I do not understand" in world.last
    await north.say("/durak transfer=on", world.group)
    assert len(lobbies(world)) == 1
    assert all(part in world.last for part in ("24 cards", "ransfer", "100", "not ready"))
    assert showing(east.chat, "Ready")


async def test_a_subscriber_hears_of_one_game_an_hour_until_they_stop(world):
    north, east = await world.gather()

    async def times_told(after):
        await north.say("/leave")
        await world.wait(after)
        await north.say("/durak", world.group)
        return east.heard.count("A game has opened in “Cards”")

    assert "once an hour" in await east.tap("Notify me", world.group)
    assert [await times_told(after) for after in (0, 60, 3600)] == [1, 1, 2]
    assert "no longer" in await east.tap("Stop telling me")
    assert await times_told(3600) == 2
    for answer in ("once an hour", "no longer", "once an hour"):
        await world.wait(3)
        assert answer in await east.tap("Notify me", world.group)
    await east.browse("/privacy", "Delete my account", "Yes, delete it")
    assert not world.sql("SELECT * FROM subscriptions")


async def test_a_host_who_has_looked_away_is_rung_for_a_guest_and_so_is_the_next_host(world):
    north, east, south = await world.gather(3)
    await north.say("/durak", world.group)
    await east.tap("Join", world.group)
    assert "is here" not in north.heard
    await world.wait(30)
    await south.tap("Join", world.group)
    assert "South is here" in north.last
    await north.tap("Leave")
    assert "Tap Start" in east.last
    await east.tap("Start")
    assert "South" in east.sees


async def test_a_rematch_is_offered_in_private_and_can_be_declined(world):
    north, east, south = await world.game(3)
    await south.surrender()
    await north.tap("Rematch", world.group)
    assert "North is waiting for a rematch" in east.last
    await east.tap("Join")
    await south.tap("Decline")
    assert not showing(south.chat, "Join")
    assert "South does not want to play now" in north.last
    await north.tap("Start")
    assert "South" not in east.sees
    assert "waiting for a rematch" not in east.heard
