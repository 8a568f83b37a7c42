"""Telegram refuses in words that the bot has never seen."""

import pytest

from tests.bot.story.cups import announce
from tests.bot.story.people import from_bot, showing
from tests.bot.story.scripts import PAIR

NEW_WORDS = "Bad Request: NOT_YET_INVENTED"


def refuse(world, **which):
    return world.telegram.fail(400, NEW_WORDS, **which)


async def test_a_lobby_that_its_group_refuses_frees_its_host_and_tells_them(world):
    (north,) = await world.gather(1)
    refusal = refuse(world, chat=world.group, method="sendMessage")
    await north.say("/durak", world.group)
    assert "I cannot write in “Cards”" in north.last
    assert "This lobby is closed" in north.last
    assert refusal.hits == 1
    await north.say("/leave")
    assert "not at any table" in north.last


async def test_a_lobby_that_can_be_neither_edited_nor_sent_again_frees_all_its_players(world):
    north, east = people = await world.gather()
    await north.say("/durak", world.group)
    refuse(world, chat=world.group)
    await east.tap("Join", world.group)
    assert all("This lobby is closed" in person.last for person in people)


async def test_a_private_lobby_that_is_refused_frees_its_host_and_tells_them(world):
    (north,) = await world.gather(1)
    await north.say("/play")
    refuse(world, method="sendMessage", times=1)
    await north.tap("Private table")
    assert "would not let me show your lobby" in north.heard
    assert not world.core.tables.store.live


async def test_a_refused_reply_is_explained_in_private(world):
    (north,) = await world.gather(1)
    refuse(world, chat=world.group)
    await north.say("/rules", world.group)
    assert "I cannot write in “Cards”" in north.last


async def test_a_game_goes_on_without_its_refused_table_which_comes_back_on_request(world):
    north, east = await world.game(PAIR)
    refusal = refuse(world, chat=world.group)
    await north.play("6♠")
    assert "6♠ ← ?" in east.sees
    assert refusal.hits == 2, "an edit, and then a new message"
    refusal.heal()
    await north.say("/table", world.group)
    assert "6♠ ← ?" in world.last


@pytest.mark.world(pictures=True)
async def test_a_refused_picture_gives_way_to_text(world):
    refuse(world, method="sendPhoto")
    await world.game(PAIR)
    assert "Waiting for North" in world.shows
    assert not world.table.photo


async def test_a_refused_hand_is_sent_again_and_its_player_keeps_the_whole_turn(world):
    north, east = await world.game(PAIR)
    refusal, world.faulty = refuse(world, chat=east.chat), True
    await north.play("6♠")
    await world.telegram.until(lambda: refusal.hits > 2)
    await world.wait(50, step=10)
    refusal.heal()
    world.faulty = False
    await world.settle()
    assert "beat or take. ⏱ 60 s" in east.sees


async def test_a_refused_tournament_is_not_sent_over_and_over(world):
    north, east = await world.gather()
    await announce(world, north)
    await east.tap("Register", world.group)
    await east.browse("/tournament", "🏟")
    refusals = [refuse(world, chat=chat) for chat in (world.group, east.chat)]
    await north.tap("Register", world.group)
    assert [refusal.hits for refusal in refusals] == [2, 2]


async def test_a_result_that_its_topic_refuses_comes_to_the_group_itself(world):
    _, east = people = await world.gather(forum=True)
    await world.deal(people, PAIR, topic=world.telegram.add_topic(world.group, "Games"))
    refuse(world, chat=world.group, method="sendMessage", times=1)
    await east.surrender()
    assert showing(world.group, "Rematch").topic is None


@pytest.mark.parametrize("deleted", [True, False])
async def test_a_host_who_asks_in_another_topic_gets_the_lobby_if_its_own_is_gone(world, deleted):
    (north,) = await world.gather(1, forum=True)
    topic = world.telegram.add_topic(world.group, "Games")
    await north.say("/durak", world.group, topic=topic)
    if deleted:
        world.telegram.delete_topic(world.group, topic)
        world.expects_refusals = True
    await north.say("/durak", world.group)
    assert ("North 👑" if deleted else "in another topic") in world.last
    assert from_bot(world.group)[-1].topic is None
