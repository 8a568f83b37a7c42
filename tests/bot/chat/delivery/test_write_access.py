"""The answer appears where it was asked, or the asker is told why not."""

import pytest

from tests.bot.story.people import from_bot, showing
from tests.bot.story.scripts import PAIR

NO_WRITING = [
    "have no write access to the chat",
    "CHAT_WRITE_FORBIDDEN",
    "CHAT_RESTRICTED",
    "CHAT_SEND_PLAIN_FORBIDDEN",
]


async def keep_games_to_a_topic(world, admin):
    topic = world.telegram.add_topic(world.group, "Games")
    await admin.say("/settings", world.group, topic=topic)
    await admin.tap("Only in this topic", world.group)
    return topic


async def test_games_keep_to_their_topic_and_whoever_asks_elsewhere_is_told_so(world):
    north, east = await world.gather(forum=True)
    topic = await keep_games_to_a_topic(world, north)
    await east.say("/durak", world.group)
    assert showing(world.group, "Join").topic == topic
    assert "topic for games" in world.last
    assert from_bot(world.group)[-1].topic is None

    await north.tap("Join", world.group)
    await east.tap("Start", world.group)
    await east.say("/table", world.group)
    assert world.table.topic == topic
    assert "in another topic" in world.last
    assert from_bot(world.group)[-1].topic is None


@pytest.mark.parametrize("with_a_lobby", [False, True])
async def test_once_the_games_topic_is_deleted_a_lobby_opens_where_it_is_asked_for(
    world, with_a_lobby
):
    north, east = await world.gather(forum=True)
    topic = await keep_games_to_a_topic(world, north)
    if with_a_lobby:
        await east.say("/durak", world.group, topic=topic)
    world.telegram.delete_topic(world.group, topic)
    world.expects_refusals = True
    await east.say("/durak", world.group)
    assert "East 👑" in world.last
    assert showing(world.group, "Join").topic is None


async def test_a_game_whose_topic_is_deleted_moves_to_where_it_is_asked_for(world):
    north, east = people = await world.gather(forum=True)
    topic = world.telegram.add_topic(world.group, "Games")
    await world.deal(people, PAIR, topic=topic)
    world.telegram.delete_topic(world.group, topic)
    world.expects_refusals = True
    await north.play("6♠")
    await north.say("/table", world.group)
    assert "6♠ ← ?" in world.last
    await world.restart()
    await east.surrender()
    assert "East is the fool" in world.last


async def test_a_notice_whose_topic_is_deleted_comes_to_the_group_itself(world):
    _, east = people = await world.gather(forum=True)
    topic = world.telegram.add_topic(world.group, "Games")
    await world.deal(people, PAIR, topic=topic)
    world.telegram.delete_topic(world.group, topic)
    world.expects_refusals = True
    await east.surrender()
    assert showing(world.group, "Rematch").topic is None


async def test_where_the_bot_may_not_write_the_asker_is_told_in_private_and_keeps_no_seat(world):
    people = await world.gather(len(NO_WRITING))
    world.expects_refusals = True
    for person, error in zip(people, NO_WRITING, strict=True):
        world.telegram.mute_bot(world.group, error=error)
        await person.say("/rules", world.group)
        assert "I cannot write in “Cards”" in person.last, error
        await person.say("/durak", world.group)
        assert "This lobby is closed" in person.last, error
        await person.say("/leave")
        assert "not at any table" in person.last, error

    world.telegram.mute_bot(world.group, muted=False)
    await people[0].say("/durak", world.group)
    assert "North 👑" in world.last


async def test_a_closed_topic_holds_nobody_in_a_lobby(world):
    (north,) = await world.gather(1, forum=True)
    topic = world.telegram.add_topic(world.group, "Games")
    world.telegram.close_topic(world.group, topic)
    world.expects_refusals = True
    await north.say("/durak", world.group, topic=topic)
    assert "I cannot write in “Cards”" in north.last
    await north.say("/durak", world.group)
    assert "North 👑" in world.last


async def test_a_game_opened_in_a_channels_comments_stays_in_that_thread(world):
    north, east = people = await world.gather()
    post = world.telegram.channel_post(world.group)
    await north.say("/rules", world.group, reply_to=post)
    await world.deal(people, PAIR, reply_to=post)
    await east.say("/table", world.group, reply_to=post)
    await east.surrender()
    await north.tap("Rematch")
    _greeting, *answers = from_bot(world.group)
    assert [message.thread for message in answers] == [post.id] * 4


async def test_an_upgrade_that_begins_with_the_bots_joining_leaves_one_group_greeted_once(world):
    north, _ = await world.game(PAIR, supergroup=False)
    world.telegram.upgrade(world.group, join_first=True)
    world.expects_refusals = True
    await world.settle()
    await north.play("6♠")
    assert from_bot(world.group) == [world.table]
    assert "6♠ ← ?" in world.shows
    assert world.sql("SELECT telegram_id FROM groups") == [(world.group.id,)]
