import asyncio

from tests.bot.story.cups import (
    announce,
    bracket,
    credits,
    open_cup,
    play_through,
    start,
)
from tests.bot.story.people import from_bot, last_text, showing
from tests.bot.story.scripts import rated_win


async def test_a_tournament_plays_itself_out_in_private_and_pays_its_pool(world):
    people = await open_cup(world, 4)
    await start(world)
    await play_through(world, people, early=False)
    assert credits(world, people) == [1100, 1020, 980, 900]
    assert "🥇 ⚪ North" in world.last
    for person in people[:2]:
        await person.browse("/shop", "Deck themes", "Champion")
    assert [bool(showing(person.chat, "Equip")) for person in people[:2]] == [True, False]
    assert not any("Trumps" in message.text for message in from_bot(world.group))


async def test_the_bracket_is_one_message_with_byes_for_the_best_rated(world):
    north, east, south = await world.gather(3)
    await rated_win(world, south, north)
    await announce(world, north)
    for person in (north, east, south):
        await person.tap("Register", world.group)
    snapshot = showing(world.group, "Register")
    assert any(entity["type"] == "date_time" for entity in snapshot.content.entities)
    await start(world)
    assert "Semi-finals\n➡ South · goes through\n🃏 North – East" in bracket(world)
    await play_through(world, [east, north, south])
    assert "For third place\n➡ North · goes through\n\nFinal\n✅ East – South" in bracket(world)
    assert "Final" in snapshot.text
    await east.say("/profile")
    assert "Tournament medals: 🥇×1" in east.last
    assert "2 games" in east.last


async def test_a_match_takes_its_players_out_of_a_lobby_and_a_game_with_computers(world):
    north, east = await open_cup(world, 2)
    await world.wait(world.sql("SELECT starts_at FROM events")[0][0] - world.clocks.now() - 5)
    await north.say("/durak", world.group)
    await east.browse("/play", "Against the computer", "Free game", "Deal")
    await start(world)
    assert all("Tournament match" in person.sees for person in (north, east))
    assert "set aside" in east.heard


async def test_a_fee_comes_back_once_on_withdrawing_and_on_a_cancellation(world):
    north, east = await open_cup(world, 2, "250 💰")
    for label in ("Register", "Withdraw", "Withdraw", "Register"):
        await east.tap(label, world.group)
    assert credits(world, [north, east]) == [750, 750]
    assert "admins" in await east.tap("Call off", world.group)
    await north.tap("Call off", world.group)
    assert "admins" in await east.tap("Yes, call it off", world.group)
    await north.tap("Yes, call it off", world.group)
    assert credits(world, [north, east]) == [1000, 1000]
    assert "called off" in east.last


async def test_a_tournament_for_everyone_stays_in_the_topic_where_it_was_opened(world):
    moderator = await world.moderator()
    await moderator.browse("/tournament", "New tournament", "Announce")
    (north,) = await world.gather(1, forum=True)
    topic = world.telegram.add_topic(world.group, "Games")
    await north.say("/tournament", world.group, topic=topic)
    await north.tap("Tournament 1", world.group)
    assert showing(world.group, "Register").topic == topic


async def test_only_admins_organise_and_not_in_the_past(world):
    north, east = await world.gather()
    await east.say("/tournament", world.group)
    assert "admins" in await east.tap("New tournament", world.group)
    await north.tap("New tournament", world.group)
    assert "admins" in await east.tap("Set the start", world.group)
    await north.say("/tournament 1m30", world.group)
    assert "cannot read that start" in world.last
    await north.say("/tournament 999h", world.group)
    assert "two minutes to 30 days" in world.last
    assert not await north.tap("Announce", world.group), "the draft is as it was"


async def test_a_moderator_holds_one_for_everyone_with_a_paged_bracket(world):
    moderator = await world.moderator()
    await moderator.browse("/tournament", "New tournament", "👤32", "0 💰", "Announce")
    people = [world.person(f"P{n}") for n in range(17)]
    await people[0].browse("/tournament", "Tournament 1", "Register")
    for person in people[1:]:
        world.telegram.say(person.user, person.chat, "/tournament")
    for label in ("Tournament 1", "Register"):
        await world.settle()
        await world.look()
        await asyncio.gather(*(person.press(label) for person in people[1:]))
    await world.settle()
    assert not showing(people[0].chat, "New tournament")
    await start(world)
    snapshot = showing(people[0].chat, "Whole bracket")
    assert "Your match · Last 16\n⏳ P0 – ?" in snapshot.text
    await people[0].tap("Whole bracket")
    await people[0].tap("▶")
    assert "Final" in people[0].last


async def test_a_newcomer_registers_in_one_tap_and_the_bracket_outlasts_the_end(world):
    (north,) = await open_cup(world, 1)
    east = world.person("East")
    world.telegram.join(east.user, world.group)
    await east.tap("Register", world.group)
    assert credits(world, [east]) == [900]
    await east.tap("Withdraw")
    await east.say("/start cup-" + world.sql("SELECT token FROM events")[0][0])
    assert credits(world, [east]) == [1000], "the link alone charges nothing"
    await east.tap("Register")
    await start(world)
    await play_through(world, [north, east])
    for chat in (world.group, east.chat):
        await east.say("/tournament", chat)
        await east.tap("🗂", chat)
        assert "Final\n✅ North – East" in last_text(chat)


async def test_a_nights_link_with_a_tournaments_token_charges_no_fee(world):
    north, east = await world.gather()
    await announce(world, north)
    await east.say("/start night-" + world.sql("SELECT token FROM events")[0][0])
    assert showing(east.chat, "Register")
    assert credits(world, [east]) == [1000]
