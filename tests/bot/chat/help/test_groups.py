import pytest

from tests.bot.story.people import from_bot, showing

HANDS = "6S 7H | 9S"


async def test_everything_stays_in_the_topic_where_the_lobby_opened(world):
    north, east = people = await world.gather(forum=True)
    topic = world.telegram.add_topic(world.group, "Games")
    await world.deal(people, topic=topic)
    await east.say("/table", world.group, topic=topic)
    await east.surrender()
    await north.tap("Rematch")
    assert [message.topic for message in from_bot(world.group)] == [None, topic, topic, topic]


async def test_a_group_that_becomes_a_supergroup_keeps_its_game(world):
    north, east = await world.game(HANDS, "deck=52", supergroup=False)
    world.telegram.upgrade(world.group)
    await world.settle()
    await north.play("6♠")
    assert "6♠ ← ?" in world.shows

    await east.say("/leave")
    await east.play("Yes, surrender")
    await north.say("/durak", world.group)
    assert "52 cards" in world.last
    assert world.sql("SELECT count(*) FROM groups") == [(1,)]


async def test_an_upgrade_that_the_bot_was_not_told_of_is_followed_too(world):
    _, east = await world.game(HANDS, supergroup=False)
    world.telegram.upgrade(world.group)
    world.telegram.updates.clear()
    world.expects_refusals = True
    await east.surrender()
    assert "East is the fool" in world.last


@pytest.mark.parametrize("mishap", ["removed", "muted", "topic closed"])
async def test_without_its_group_a_game_finishes_in_private(world, mishap):
    north, east = people = await world.gather(forum=True)
    telegram, group = world.telegram, world.group
    topic = telegram.add_topic(group, "Games")
    await world.deal(people, HANDS, topic=topic)
    world.expects_refusals = True
    {
        "removed": lambda: telegram.remove_bot(group, by=north.user),
        "muted": lambda: telegram.mute_bot(group),
        "topic closed": lambda: telegram.close_topic(group, topic),
    }[mishap]()
    await north.play("6♠")
    await east.surrender()
    assert "East is the fool" in north.last
    assert not world.sql("SELECT * FROM outbox")

    await north.tap("Rematch")
    await east.tap("Rematch")
    assert len(east.cards) == 6


async def test_an_admin_stops_a_game_with_no_loser(world):
    north, east = await world.game(2, "stake=0")
    await east.say("/stop", world.group)
    assert "Only the group's admins" in world.last
    await north.say("/stop", world.group)
    assert "Only the group's admins" in await east.tap("Stop the game", world.group)
    await north.tap("Stop the game", world.group)
    assert all("Nobody lost" in text for text in (world.last, north.last, east.last))


async def test_a_command_means_the_game_replied_to_else_the_callers_else_it_asks(world):
    admin, *people = await world.gather(5)
    await world.deal(people[:2], "6S | 7S")
    first = world.table
    await world.deal(people[2:], "6S | 7S")

    await admin.say("/stop", world.group, reply_to=first)
    assert "East, South" in world.last
    await people[0].say("/table", world.group)
    assert first.deleted
    await admin.say("/table", world.group)
    assert world.last == "Which game?"
    await admin.tap("West, Fifth", world.group)
    assert "Fifth" in world.last


async def test_a_demoted_admin_cannot_use_an_open_menu(world):
    north, _ = await world.gather()
    await north.say("/settings", world.group)
    world.group.admins.clear()
    assert "Only the group's admins" in await north.tap("Only admins", world.group)


async def test_an_anonymous_admin_is_obeyed_but_never_seated(world):
    north, east = await world.gather()
    await north.say("/settings", world.group, anonymous=True)
    await north.tap("Only admins", world.group)
    await east.say("/durak", world.group)
    assert "only admins open games" in world.last

    await north.say("/durak", world.group, anonymous=True)
    assert "0 of 6" in world.last
    await east.tap("Join", world.group)
    assert "East 👑" in world.last


async def test_default_rules_outlast_the_last_game(world):
    north, east = people = await world.gather()
    await north.say("/settings", world.group)
    await north.tap("Default rules", world.group)
    await north.tap("24 cards", world.group)
    await world.deal(people, options="deck=52")
    await east.surrender()
    await east.say("/durak", world.group)
    assert "24 cards" in world.last


async def test_a_barred_person_loses_their_place_in_the_lobby_and_cannot_join(world):
    north, east = people = await world.gather()
    await world.seat(people)
    await north.say("/settings", world.group)
    await north.tap("Barred players", world.group)
    await north.tap("East", world.group)
    assert "East" not in showing(world.group, "Join").text
    await east.say("/join", world.group)
    assert "barred" in world.last

    await north.tap("East", world.group)
    assert "You are in" in await east.tap("Join", world.group)


async def test_each_screen_is_in_its_readers_language(world):
    (north,) = await world.gather(1)
    east = world.person("East", "ru-RU")
    await east.say("/start")
    await world.deal([north, east], HANDS)
    await north.play("6♠")
    assert "Отбивайтесь или берите" in east.sees
    assert "под 23 картами" in east.sees
    assert "Waiting for East" in world.shows

    await north.say("/settings", world.group)
    await north.tap("🌐", world.group)
    await north.tap("Русский", world.group)
    await east.browse("/settings", "🌐", "English")
    assert "Your move" in east.sees
    assert any("Отбивается East" in message.text for message in from_bot(world.group))


async def test_screens_follow_a_setting_whose_menu_cannot_be_edited(world):
    north, east = await world.game(HANDS)
    await north.send("lang:ru", table := world.table)
    await east.send("lang:ru", east.hand)
    assert "Козырь" in table.text
    assert "Козырь" in east.sees
    await north.send("gpic:1", table)
    assert world.table.photo


@pytest.mark.world(menus=True)
async def test_command_menus_are_registered_for_each_scope_and_language(world):
    menus = world.telegram.commands
    await world.telegram.until(lambda: ("all_chat_administrators", "ru") in menus)
    assert {"command": "durak", "description": "Открыть стол"} in menus["all_group_chats", "ru"]
    assert "stop" in [entry["command"] for entry in menus["all_chat_administrators", ""]]
    assert "durak" not in [entry["command"] for entry in menus["all_private_chats", ""]]


@pytest.mark.world(privacy_mode=False)
async def test_talk_and_other_bots_commands_get_no_reply(world):
    await world.gather()
    passer_by = world.person("Passer-by")
    for text in ("good evening", "/durak@other_bot", "/unknown", "/ "):
        await passer_by.say(text, world.group)
    assert len(from_bot(world.group)) == 1
    assert not world.player_id(passer_by.user.id)


async def test_the_pages_lead_from_start_and_back(world):
    (north,) = await world.gather(1)
    assert len(north.last.splitlines()) == 3
    for label, text in [
        ("How to play", "Defence"),
        ("Profile", "No games yet"),
        ("Rating", "Silver league"),
        ("Season", "Prizes"),
        ("Settings", "Pass for me"),
    ]:
        await north.tap(label)
        assert text in north.last
        await north.tap("Back")
    assert len(from_bot(north.chat)) == 1
