"""A button that cannot be read is called out of date, and leads to a fresh screen."""

from aiogram.filters.callback_data import CallbackData

from tests.bot.story.people import from_bot
from tests.bot.story.scripts import PAIR

QUICK_GAME_OF_1_0 = "quick"


def test_no_two_kinds_of_button_share_a_prefix():
    kinds = [kind for kind in CallbackData.__subclasses__() if kind.__module__.startswith("bot.")]
    assert len({kind.__prefix__ for kind in kinds}) == len(kinds) > 50


async def test_in_private_it_brings_the_home_page(world):
    north = world.person("North", "ru")
    await north.say("/start")
    home = north.last
    await north.say("/play")
    assert await north.send(QUICK_GAME_OF_1_0, from_bot(north.chat)[-1]) == "Это устарело."
    assert north.last == home


async def test_during_a_game_it_brings_the_hand(world):
    north, east = await world.game(PAIR)
    old = north.hand
    assert await north.send("c:1:6S", old) == "This is out of date."
    assert from_bot(north.chat)[-1] is north.hand is not old
    await north.play("6♠")
    assert "6♠ ← ?" in east.sees


async def test_in_a_group_only_the_tapper_is_told(world):
    north, _ = await world.game(PAIR)
    calls = len(world.telegram.calls)
    assert await north.send("stop:1", world.table) == "This is out of date."
    assert not world.calls_to(world.group, calls)
