import asyncio

import pytest

from tests.bot.story.people import find_button, from_bot, showing


async def test_the_bot_greets_a_group_once_and_new_game_opens_a_lobby(world):
    north, _ = await world.gather()
    await north.say("/start@durak_bot new", world.group)
    assert len(from_bot(world.group)) == 1
    await north.tap("New game", world.group)
    assert "North 👑" in world.last


async def test_commands_do_what_the_buttons_do(world):
    north, east, south = await world.gather(3)
    await north.say("/durak <b>", world.group)
    assert "“<b>”" in world.last
    await north.say("/durak DECK=24 transfer=on speed=fast", world.group)
    assert "24 cards · Transfer game · 🐇 20 s" in world.last
    await east.say("/join", world.group)
    await south.say("/join@durak_bot", world.group)
    await south.say("/leave", world.group)
    await north.say("/go", world.group)
    assert len(north.cards) == len(east.cards) == 6
    assert "South" not in world.shows


async def test_a_newcomer_is_seated_only_once_the_bot_can_reach_them(world):
    (north,) = await world.gather(1)
    await north.say("/durak", world.group)
    newcomer = world.person("Newcomer")
    answer = await newcomer.press("Join", world.group)
    await world.settle()
    assert "Newcomer" not in world.last

    world.telegram.open_link(newcomer.user, answer.url)
    await world.settle()
    assert "Newcomer" in world.last
    assert "Your cards will come here" in newcomer.last


async def test_a_host_who_is_new_too_starts_the_bot_first(world):
    (north,) = await world.gather(1)
    newcomer = world.person("Newcomer")
    await newcomer.say("/durak", world.group)
    await north.tap("Join", world.group)
    await newcomer.tap("Take my seat", world.group)
    assert "Newcomer 👑" in showing(world.group, "Join").text
    await newcomer.tap("Start")
    assert len(newcomer.cards) == 6


async def test_a_block_that_the_bot_was_not_told_of_is_found_at_join(world):
    north, east = await world.gather()
    await north.say("/durak", world.group)
    east.chat.bot_status = "kicked"
    world.expects_refusals = True
    assert (await east.press("Join", world.group)).url


@pytest.mark.world(speedup=2)
async def test_seven_who_join_in_one_second_fill_the_table_with_one_edit(world):
    north, *others = await world.gather(8)
    await north.say("/durak", world.group)
    answers = await asyncio.gather(*(person.press("Join", world.group) for person in others))
    await world.settle()
    assert sum(answer.text == "All seats are taken." for answer in answers) == 2
    assert "6 of 6" in world.last
    assert showing(world.group, "Join").edits == 1


async def test_whoever_joined_before_the_rules_changed_must_agree(world):
    north, east = people = await world.gather()
    await world.seat(people)
    for label in ("Rules", "52 cards"):
        await north.tap(label, world.group)
    outdated = find_button(showing(east.chat, "Ready"), "Ready").data
    for label in ("Other rules", "No draws", "Start"):
        await north.tap(label, world.group)
    assert "East · not ready" in world.last
    assert await east.send(outdated, showing(east.chat, "Ready"))

    await east.tap("Ready")
    assert len(east.cards) == 6


async def test_whoever_was_silent_for_three_minutes_must_tap_ready(world):
    north, east = people = await world.gather()
    await world.seat(people)
    await world.wait(181)
    assert "Ready" in await north.tap("Start", world.group)
    await east.tap("Ready")
    assert len(north.cards) == 6


async def test_a_removed_player_cannot_come_back(world):
    admin, host, guest = await world.gather(3)
    await world.seat([host, guest])
    assert await guest.tap("Manage", world.group)
    await host.tap("Manage", world.group)
    await host.tap("Remove South", world.group)
    assert "removed" in await guest.tap("Join", world.group)

    await admin.tap("Manage", world.group)
    await admin.tap("Close the lobby", world.group)
    assert world.last == "This lobby is closed."
    await guest.tap("New game", world.group)
    assert "South 👑" in world.last


async def test_a_person_has_one_seat_even_when_joining_two_tables_at_once(world):
    await world.seat(await world.gather(1))
    first = world.group
    await world.seat(await world.gather(1))
    eager = world.person("Eager")
    await eager.say("/start")
    answers = await asyncio.gather(eager.press("Join", first), eager.press("Join", world.group))
    await world.settle()
    assert sum("You are in" in answer.text for answer in answers) == 1

    other = first if "Eager" in world.last else world.group
    await eager.say("/join", other)
    assert "seat in “Cards”" in from_bot(other)[-1].text
