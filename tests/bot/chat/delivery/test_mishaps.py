"""What the simulation once found, each told as a short story."""

from tests.bot.story.cups import announce
from tests.bot.story.people import showing
from tests.bot.story.scripts import PAIR


async def test_a_group_that_is_upgraded_while_the_disk_is_full_keeps_its_rules(
    world, refuse_commits
):
    _, east = await world.game(PAIR, "deck=52", supergroup=False)
    await east.surrender()
    refuse_commits(2)
    world.telegram.upgrade(world.group)
    await world.settle()
    await east.say("/durak", world.group)
    assert "52 cards" in world.last


async def test_a_block_that_is_lifted_while_the_disk_is_full_is_not_held_against_the_player(
    world, refuse_commits
):
    north, east = await world.game(PAIR)
    world.telegram.block(east.user)
    await world.settle()
    refuse_commits(1)
    world.telegram.block(east.user, blocked=False)
    await world.settle()
    await north.play("6♠")
    assert "6♠ ← ?" in east.sees


async def test_a_checkout_that_comes_too_late_to_be_answered_is_no_error(world):
    (north,) = await world.gather(1)
    payer = {"id": north.user.id, "is_bot": False, "first_name": north.name}
    order = {"currency": "XTR", "total_amount": 50, "invoice_payload": "coins:100"}
    world.expects_refusals = True
    world.telegram.push({"pre_checkout_query": {"id": "expired", "from": payer, **order}})
    await world.settle()
    assert [call.method for call in world.refused_calls] == ["answerPreCheckoutQuery"]


async def test_a_lobby_that_closes_just_as_its_message_is_found_deleted_is_forgotten(world):
    north, east = await world.gather()
    await north.say("/durak", world.group)
    telegram, lobby = world.telegram, showing(world.group, "Join")
    world.expects_refusals = world.faulty = True
    edit = telegram.stall("editMessageText", world.group)
    await east.tap("Join", lobby)
    await telegram.until(lambda: edit.hits)
    telegram.delete(lobby)
    for person in (north, east):
        await person.say("/leave")
    edit.heal()
    world.faulty = False
    await world.settle()
    assert not world.sql("SELECT * FROM screens")


async def test_a_tournaments_message_follows_its_group_to_a_supergroup(world):
    (north,) = await world.gather(1, supergroup=False)
    await announce(world, north)
    world.telegram.upgrade(world.group)
    await world.settle()
    assert showing(world.group, "Register")


async def test_a_tournaments_message_catches_up_when_a_block_is_lifted(world):
    north, east = await world.gather()
    await announce(world, north)
    await east.tap("Register", world.group)
    await east.browse("/tournament", "🏟")
    world.telegram.block(east.user)
    await north.tap("Register", world.group)
    world.telegram.block(east.user, blocked=False)
    await world.settle()
    assert "North" in east.last


async def test_a_table_that_a_closed_topic_refused_appears_when_the_topic_reopens(world):
    north, _ = people = await world.gather(forum=True)
    topic = world.telegram.add_topic(world.group, "Games")
    await world.deal(people, PAIR, topic=topic)
    world.telegram.close_topic(world.group, topic)
    world.telegram.delete(world.table)
    world.expects_refusals = True
    await north.play("6♠")
    world.telegram.close_topic(world.group, topic, closed=False)
    await world.settle()
    assert "6♠ ← ?" in world.shows
    assert world.table.topic == topic
