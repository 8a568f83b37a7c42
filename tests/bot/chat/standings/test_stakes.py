"""Stakes, from the lobby to the result."""

from tests.bot.story.people import from_bot, showing
from tests.bot.story.scripts import FOUR, FOUR_RULES, PAIR, play_four


def credits(world, people):
    return [world.money(person)[0] for person in people]


async def test_winners_share_the_fools_stake_by_place(world):
    people = await world.game(FOUR, FOUR_RULES)
    assert credits(world, people) == [900] * 4
    await play_four(people)
    assert credits(world, people) == [1051, 1033, 1016, 900]
    assert "🥇 ⚪ North · +51 💰 +57 📈\n🥈 ⚪ East · +33 💰 +50 📈" in world.last
    assert "🤡 ⚪ West · −100 💰" in world.last
    assert "First win" in people[0].last
    assert "All six" in people[1].last


async def test_a_staked_game_stops_only_if_all_agree(world):
    north, east = await world.game(PAIR)
    await north.say("/stop", world.group)
    await north.tap("Stop the game", world.group)
    assert "unless all its players agree" in world.last
    await north.play("Agree to stop")
    assert credits(world, [north, east]) == [900, 900]
    await world.restart()
    await east.play("Agree to stop")
    assert "Nobody lost" in north.last
    assert "Nobody lost" in world.last
    assert credits(world, [north, east]) == [1000, 1000]
    await north.say("/history")
    assert "East · stopped" in north.last
    await north.tap("✋ №1")
    assert "The game was stopped" in north.last


async def test_if_one_will_not_stop_the_game_finishes_in_private_and_the_group_hears_how(world):
    north, east = await world.game(PAIR)
    await north.say("/stop", world.group)
    await north.tap("Stop the game", world.group)
    await east.play("Play on")
    assert not showing(north.chat, "Agree to stop")
    assert not any("was stopped" in message.text for message in from_bot(world.group))
    calls = len(world.calls_to(world.group))
    await north.play("6♠")
    assert len(world.calls_to(world.group)) == calls
    await north.surrender()
    assert credits(world, [north, east]) == [900, 1100]
    assert "North is the fool" in world.last
    assert "East · +100 💰" in world.last


async def test_whoever_cannot_cover_the_stake_is_told_and_the_host_may_drop_it(world):
    north, east = await world.gather()
    world.set_money(east, 200)
    await north.say("/durak stake=250", world.group)
    toast = await east.tap("Join", world.group)
    assert "The stake is 250 credits, and you have 200. Send me /bonus" in toast
    assert "Cannot cover the stake: East" in world.last
    await north.tap("Play without a stake", world.group)
    await east.tap("Join", world.group)
    await north.tap("Start", world.group)
    assert "Trumps" in east.sees


async def test_a_rematch_does_not_wait_for_one_who_cannot_cover_it(world):
    north, east, south = await world.game("6S | 7S | 8S", "stake=1000")
    await south.surrender()
    assert "you have 100. Send me /bonus" in await south.tap("Rematch")
    await north.tap("Rematch")
    await east.tap("Rematch")
    assert showing(world.group, "Play without a stake")
    await north.tap("Start", world.group)
    assert credits(world, [north, east, south]) == [500, 500, 100]


async def test_whoever_joins_on_terms_that_have_changed_must_agree_to_the_new(world):
    north, east = await world.gather()
    await north.say("/durak stake=0", world.group)
    old = showing(world.group, "Join").buttons[0][0].data
    await north.tap("Rules", world.group)
    await north.tap("1,000 💰", world.group)
    await east.send(old, showing(world.group, "Join"))
    await north.tap("Start", world.group)
    assert credits(world, [east]) == [1000]
    await east.tap("Ready")
    assert credits(world, [east]) == [0]


async def test_the_bonus_is_given_once(world):
    (north,) = await world.gather(1)
    await north.say("/bonus")
    await north.say("/bonus")
    assert "You have had today's bonus" in north.last
    assert world.money(north) == (1300, 55)
