import pytest

from tests.bot.story.cups import (
    announce,
    bracket,
    call_matches,
    credits,
    open_cup,
    play_round,
    play_through,
    show_up,
    start,
)
from tests.bot.story.people import from_bot, showing
from tests.bot.story.scripts import PAIR, rated_win


@pytest.mark.parametrize(
    ("entrants", "balances", "points"),
    [
        (1, [1000], []),
        (2, [1100, 900], []),
        (3, [1050, 990, 960], []),
        (5, [1150, 1050, 1000, 900, 900], [80, 72, 66]),
    ],
)
async def test_a_tournament_plays_itself_out_and_pays_its_pool(world, entrants, balances, points):
    people = await open_cup(world, entrants)
    await start(world)
    await play_through(world, people, early=False)
    assert credits(world, people) == balances
    assert [given for (given,) in world.sql("SELECT points FROM rating_changes")] == points
    assert ("🥇 ⚪ North" if entrants > 1 else "lacked players") in world.last
    await people[0].browse("/shop", "Deck themes", "Champion")
    assert bool(showing(people[0].chat, "Equip")) == bool(points)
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
    assert "For third place\n➡ North · goes through\n\nFinal\n✅ South – East" in bracket(world)
    assert "Final" in snapshot.text
    await east.say("/profile")
    assert "Tournament medals: 🥇×1" in east.last
    assert "2 games" in east.last


async def test_entrants_are_reminded_once_and_restarts_lose_nothing(world):
    people = await open_cup(world, 4)
    await world.wait(world.sql("SELECT starts_at FROM tournaments")[0][0] - world.pace.now() - 590)
    await world.restart()
    assert people[3].heard.count("Your tournament starts soon") == 1
    await start(world)
    await show_up(people)
    await people[2].surrender()
    await world.restart()
    await people[3].surrender()
    await world.restart()
    await call_matches(world)
    await play_through(world, people)
    assert credits(world, people) == [1100, 1020, 980, 900]
    assert not world.sql("SELECT * FROM rating_changes"), "nobody really played"


async def test_a_start_that_the_bot_slept_through_is_put_off_with_a_new_reminder(world):
    north, _ = await open_cup(world, 2)
    await world.restart(after=3 * 3600)
    await call_matches(world)
    assert "starts soon" in north.last
    await start(world)
    assert "Tournament match" in north.sees


async def test_whoever_stays_in_another_game_for_five_minutes_forfeits(world):
    north, east = await open_cup(world, 2)
    south = world.person("South")
    world.telegram.join(south.user, world.group)
    await south.say("/start")
    await world.wait(world.sql("SELECT starts_at FROM tournaments")[0][0] - world.pace.now() - 5)
    await world.deal([east, south], PAIR, "speed=slow stake=0")
    await start(world)
    assert "Your tournament match is waiting" in east.last
    await world.wait(290)
    assert credits(world, [north]) == [900]
    await world.wait(20)
    assert "You missed your tournament match" in east.heard
    assert credits(world, [north, east]) == [1000, 1000], "nobody played for the pool"


async def test_a_match_takes_its_players_out_of_a_lobby_and_a_game_with_computers(world):
    north, east = await open_cup(world, 2)
    await world.wait(world.sql("SELECT starts_at FROM tournaments")[0][0] - world.pace.now() - 5)
    await north.say("/durak", world.group)
    await east.browse("/play", "Against the computer", "Deal")
    await start(world)
    assert all("Tournament match" in person.sees for person in (north, east))
    assert "set aside" in east.heard


async def test_when_both_are_absent_the_next_opponent_goes_through(world):
    people = await open_cup(world, 4)
    for absent in people[1:3]:
        world.telegram.block(absent.user)
    await start(world)
    await play_round(world, people)
    assert "East – South · forfeit" in bracket(world)
    assert credits(world, people) == [1186, 900, 900, 1014]


async def test_when_everybody_is_absent_all_fees_go_back(world):
    people = await open_cup(world, 2)
    for absent in people:
        world.telegram.block(absent.user)
    await start(world)
    assert credits(world, people) == [1000, 1000]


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


async def test_in_mid_play_only_an_outsider_calls_it_off_and_the_beaten_get_nothing(world):
    admin, *people = await world.gather(6)
    world.group.admins.add(people[4].user.id)
    await announce(world, admin)
    for person in people:
        await person.tap("Register", world.group)
    await start(world)
    await people[4].surrender()
    await people[4].tap("Call off", world.group)
    assert "who is not playing" in await people[4].tap("Yes, call it off", world.group)
    await admin.tap("Yes, call it off", world.group)
    await people[1].surrender()
    assert credits(world, people) == [1025] * 4 + [900]


async def test_a_tournament_for_everyone_stays_in_the_topic_where_it_was_opened(world):
    moderator = await world.moderator()
    await moderator.browse("/tournament", "New tournament", "Announce")
    (north,) = await world.gather(1, forum=True)
    topic = world.telegram.add_topic(world.group, "Games")
    await north.say("/tournament", world.group, topic=topic)
    await north.tap("Tournament 1", world.group)
    assert showing(world.group, "Register").topic == topic


async def test_registering_needs_room_and_the_fee(world):
    *people, late = await world.gather(5)
    await announce(world, people[0], "👤4")
    world.set_money(people[0], 99)
    assert "That takes 100 💰, and you have 99" in await people[0].tap("Register", world.group)
    world.set_money(people[0], 100)
    for person in people:
        await person.tap("Register", world.group)
    assert "is full" in await late.tap("Register", world.group)


async def test_only_admins_organise_and_not_in_the_past(world):
    north, east = await world.gather()
    await east.say("/tournament", world.group)
    assert "admins" in await east.tap("New tournament", world.group)
    await north.tap("New tournament", world.group)
    assert "admins" in await east.tap("+1 h", world.group)
    assert "two minutes to 30 days" in await north.tap("−1 day", world.group)


async def test_a_moderator_holds_one_for_everyone_with_a_paged_bracket(world):
    moderator = await world.moderator()
    await moderator.browse("/tournament", "New tournament", "👤32", "0 💰", "Announce")
    people = [world.person(f"P{n}") for n in range(17)]
    for person in people:
        await person.browse("/tournament", "Tournament 1", "Register")
    assert not showing(people[0].chat, "New tournament")
    await start(world)
    snapshot = showing(people[0].chat, "Whole bracket")
    assert "Your match · Last 16\n⏳ P0 – ?" in snapshot.text
    await people[0].tap("Whole bracket")
    await people[0].tap("▶")
    assert "Final" in people[0].last
