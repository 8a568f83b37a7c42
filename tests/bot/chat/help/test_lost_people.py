"""Whoever has lost their way gets an answer that helps."""

import re

import pytest

from tests.bot.story.cups import open_cup, start
from tests.bot.story.people import from_bot, showing
from tests.bot.story.scripts import PAIR


async def test_any_command_or_sticker_of_a_seated_player_brings_their_hand_in_sight(world):
    north, east = await world.game(PAIR)
    for text in ("/start", "/profile", "/durak", "/hnad@durak_bot", "/start join-x"):
        world.telegram.clear(north.chat)
        await north.say(text)
        assert "lead a card" in north.heard.split("Trumps")[-1], text
        assert north.hand is from_bot(north.chat)[-1], text

    world.telegram.clear(north.chat)
    world.telegram.send_sticker(north.user, north.chat)
    await world.settle()
    await north.play("6♠")
    assert "6♠ ← ?" in east.sees


async def test_back_from_the_rules_in_mid_game_leads_to_the_hand(world):
    north, _ = await world.game(PAIR)
    await north.browse("/rules", "Back")
    assert north.hand is from_bot(north.chat)[-1]
    assert "Defence" not in north.heard
    assert north.heard.count("Add me to a group") == 1, "only the greeting from before the game"


async def test_a_command_corrected_by_editing_is_obeyed_once(world):
    (north,) = await world.gather(1)
    message = world.telegram.say(north.user, world.group, "/rulse")
    for _ in range(2):
        world.telegram.edit(message, "/rules")
        await world.settle()
        assert sum("Defence" in answer.text for answer in from_bot(world.group)) == 1


async def test_a_command_that_was_just_given_is_answered_again(world):
    north, east = people = await world.gather()
    for person in people:
        await person.say("/bonus", world.group)
        assert person.name in world.last
    await world.seat(people)
    await north.say("/join", world.group)
    assert world.last == "North, you are in this lobby already."

    await north.tap("Start", world.group)
    for _ in range(2):
        table = world.table
        await east.say("/table", world.group)
        assert table.deleted
        assert world.table is from_bot(world.group)[-1]
        await north.say("/stop", world.group)
        assert "Stop the game of" in world.last
        await north.tap("Play on", world.group)


async def test_a_download_that_fails_says_so(world):
    (north,) = await world.gather(1)
    world.telegram.fail(413, method="sendDocument")
    await north.browse("/privacy", "Download")
    assert "went wrong on my side" in north.last


async def test_a_groups_help_and_hints_give_commands_that_no_other_bot_takes(world):
    (north,) = await world.gather(1)
    for command in ("/help", "/join", "/table"):
        world.telegram.other_bot_posts(world.group)
        await north.say(f"{command}@durak_bot", world.group)
        assert "/durak@durak_bot" in world.last
        assert not re.findall(r"/[a-z]+\b(?!@)", world.last)

    await north.say("/help")
    assert "/durak@durak_bot" in north.last
    assert "/play —" in north.last


@pytest.mark.parametrize("first_language", ["", "tlh"])
async def test_a_group_takes_the_first_language_that_the_bot_speaks(world, first_language):
    await world.gather(1, first_language)
    assert "Let's play" in world.last
    for name, language in (("East", "ru"), ("South", "en")):
        await world.person(name, language).say("/rules", world.group)
        assert "козыр" in world.last


async def test_a_refused_join_leaves_the_game_against_the_computer_as_it_was(world):
    north, east = await world.gather()
    await east.browse("/play", "Against the computer", "Free game", "Deal")
    cards = east.cards
    await north.say("/durak stake=500", world.group)
    world.set_money(east, credits=200)
    assert "The stake is 500" in await east.tap("Join", world.group)
    assert east.cards == cards
    assert "set aside" not in east.heard


async def test_my_hand_tells_a_spectator_that_they_hold_no_cards(world):
    *players, south = await world.gather(3)
    await world.deal(players)
    await south.tap("My hand", world.group)
    assert "You hold no cards" in south.last


async def test_in_a_tournaments_group_the_bracket_stands_for_the_table(world):
    north, *_ = await open_cup(world, 4)
    await start(world)
    await north.say("/stop", world.group)
    assert "goes on in private" in world.last
    await north.say("/table", world.group)
    assert "Prize pool" in world.last
    assert showing(north.chat, "More")
