"""A page shows nothing to someone who is gone, or who is no longer welcome."""

import pytest

from tests.bot.chat.shop.steps import dump, file_of
from tests.bot.miniapp.steps import token_in, with_the_app
from tests.bot.story.scripts import FIRST_BOUT, FOUR, FOUR_RULES, PAIR, bout

pytestmark = with_the_app


async def test_old_launch_data_makes_no_new_account_after_a_deletion(world):
    north = world.person("North")
    await north.say("/start")
    page = await world.open_app(north)
    await north.browse("/privacy", "Delete my account", "Yes, delete")
    assert await page.closed() == 4401
    await world.restart()
    assert (await world.reconnect(page.init_data)).close_code == 4401
    assert "North" not in dump(world)

    await world.wait(2)
    assert (await world.open_app(north))["type"] == "home"


async def remove(world, _moderator, person):
    world.telegram.ban(person.user, world.group)
    await world.settle()


async def remove_without_a_word(world, _moderator, person):
    world.telegram.ban(person.user, world.group, silently=True)
    await world.wait(31)


async def leave(world, _moderator, person):
    world.telegram.leave(person.user, world.group)
    await world.wait(31)


async def ban(world, moderator, person):
    await moderator.browse(file_of(world, person), "Ban for good", "Other abuse")


@pytest.mark.parametrize("shut_out", [remove, remove_without_a_word, leave, ban])
async def test_a_spectator_who_is_shut_out_gets_no_more_of_the_game(world, shut_out):
    moderator = await world.moderator()
    north, east, south = await world.gather(3)
    await world.deal([north, east], PAIR, "speed=slow")
    token = token_in(world.table)
    page = await world.open_app(south, token)
    assert page["type"] == "table"

    await shut_out(world, moderator, south)
    assert page["type"] == "home"
    await north.play("6♠")
    assert not page.events[1:]
    await world.wait(1)
    assert (await world.open_app(south, token))["type"] == "home"


@pytest.mark.parametrize("shut_out", [remove, ban])
async def test_nor_does_a_player_who_is_out_of_cards(world, shut_out):
    moderator = await world.moderator()
    north, east, south, _ = await world.game(FOUR, FOUR_RULES)
    await bout(north, east, FIRST_BOUT)
    page = await world.open_app(north, token_in(world.table))
    assert page["type"] == "table"

    await shut_out(world, moderator, north)
    await south.say("a secret")
    assert page["type"] == "home"
    assert "a secret" in east.sees
    assert "a secret" not in north.heard


async def test_nobody_is_let_in_to_watch_while_telegram_cannot_say_who_is_a_member(world):
    await world.game(PAIR)
    world.telegram.fail(502, method="getChatMember")
    page = await world.open_app(world.person("Stranger"), token_in(world.table))
    assert page["type"] == "home"
    assert "Please try again" in page["alert"]
