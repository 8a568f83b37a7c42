"""A group's warning to a player is there only while it is true."""

import pytest

from tests.bot.story.people import from_bot
from tests.bot.story.scripts import PAIR

TIME_IS_SHORT, CANNOT_REACH = "your time is running out", "I cannot send you your cards"


def group_reads(world, words):
    return any(words in message.text for message in from_bot(world.group))


@pytest.mark.parametrize("ending", ["move", "reserve", "timeout", "restart"])
async def test_the_call_to_hurry_goes_when_time_is_no_longer_short(world, ending):
    north, east = await world.game(PAIR)
    await world.wait(41)
    await east.play("👍")
    assert group_reads(world, TIME_IS_SHORT)
    await {
        "move": lambda: north.play("6♠"),
        "reserve": lambda: north.play("Reserve turn"),
        "timeout": lambda: world.wait(21),
        "restart": world.restart,
    }[ending]()
    assert not group_reads(world, TIME_IS_SHORT)
    assert not world.sql("SELECT * FROM screens WHERE subject != 'table'")


@pytest.mark.parametrize("unblocks", [True, False])
async def test_the_call_to_unblock_goes_with_the_block_or_the_game(world, unblocks):
    north, east = await world.game(PAIR)
    world.telegram.block(east.user)
    await north.play("6♠")
    await world.restart()
    assert group_reads(world, CANNOT_REACH)
    if unblocks:
        world.telegram.block(east.user, blocked=False)
        await world.settle()
    else:
        await north.surrender()
    assert not group_reads(world, CANNOT_REACH)


async def test_a_warning_that_could_not_be_deleted_is_deleted_later(world):
    north, _ = await world.game(PAIR)
    await world.wait(41)
    outage = world.telegram.fail(502, method="deleteMessage", chat=world.group, times=2)
    await north.play("6♠")
    assert outage.hits == 2
    assert not group_reads(world, TIME_IS_SHORT)
