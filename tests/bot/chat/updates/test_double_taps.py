"""The second half of a double tap never acts on a button that the first half brought up."""

import pytest

from tests.bot.story.people import from_bot, showing
from tests.bot.story.scripts import PAIR, rated_win


async def test_a_double_tap_in_the_shop_buys_nothing_unasked_and_nothing_twice(world):
    (north,) = await world.gather(1)
    world.set_money(north, coins=500)
    await north.say("/shop")
    await north.double_tap("Premium", then="Add 30 days")
    assert world.money(north)[1] == 500
    assert "Add 30 days" in await north.double_tap("Add 30 days")
    assert world.money(north)[1] == 300


async def test_a_double_tap_files_no_report_and_passes_no_sentence(world):
    moderator = await world.moderator()
    north, east = await world.gather()
    await rated_win(world, north, east)
    await east.browse("/report", "№1")
    await east.double_tap("North", then="Losing on purpose")
    assert not world.sql("SELECT * FROM reports")
    await east.tap("Losing on purpose")

    file = f"/mod {world.player_id(north.user.id)}"
    for action in ("Ban for a week", "Void the game"):
        await moderator.say(file)
        await moderator.double_tap(action, then="Other abuse")
    await moderator.browse("/mod", "Reports")
    await moderator.double_tap("Close the report", then="Unfounded")
    assert not world.sql("SELECT * FROM acts")
    await moderator.tap("Unfounded")
    assert world.sql("SELECT * FROM acts")


async def test_a_double_tap_neither_closes_a_lobby_nor_starts_its_game(world):
    north, east = await world.gather()
    await world.seat([north, east], "stake=1000")
    assert await north.double_tap("Manage", world.group, then="Close the lobby")
    await north.double_tap("Back", world.group, then="Start")
    assert showing(world.group, "Join")
    assert world.money(north)[0] == 1000


async def test_a_double_tap_buys_no_undo_and_gives_no_game_up(world):
    north, east = await world.game("8D 8H 7S | 9C 10D")
    await north.play("8 ×2")
    await east.play("9♣")
    await east.double_tap("Beat 8♦", then="Undo")
    assert "8♦ ← 9♣" in world.shows
    assert world.money(east)[1] == 50

    await east.play("More")
    await east.double_tap("Surrender", then="Yes, surrender")
    assert not any("fool" in message.text for message in from_bot(world.group))


async def test_two_cards_can_be_laid_as_fast_as_a_double_tap_which_itself_lays_one(world):
    north, _ = await world.game("6S 6H 6D | 9S")
    await north.double_tap("6♠")
    assert world.shows.count("← ?") == 1
    await north.double_tap("6♥", then="6♦")
    assert world.shows.count("← ?") == 3


async def test_a_double_tap_on_a_choice_challenges_nobody(world):
    north, east = await world.game("8S 8H 7D | QC 10D", "cheating=on")
    await north.play("8 ×2")
    await east.play("Q♣")
    assert await east.double_tap("Beat 8♥") == "·"
    assert "🚩" not in world.shows


@pytest.mark.world(mini_app=True)
async def test_a_double_tap_on_undo_does_not_open_the_app(world):
    north, _ = await world.game(PAIR)
    await north.play("6♠")
    assert await north.double_tap("Undo") == "·"
    assert "6♠" in north.cards


async def test_a_double_tap_acts_once_but_plays_a_card_that_takes_two_taps(world):
    north, _ = await world.game(PAIR)
    async with world.instant():
        await north.press("👍")
        await north.press("👍")
    await world.settle()
    await world.look()
    assert "💬👍" in world.shows
    await north.play("More", "Settings", "Two taps play", "Back")
    await north.double_tap("6♠")
    assert "6♠ ← ?" in world.shows


async def test_in_a_group_a_change_of_text_may_have_moved_any_button(world):
    """The chat may be scrolled up, so that a line more or less shifts the whole keyboard."""
    north, east = await world.gather()
    await north.say("/durak", world.group)
    async with world.instant():
        await east.press("Join", world.group)
        await world.telegram.until(lambda: "East" in world.last)
        await east.press("Leave", world.group)
    await world.settle()
    assert "East" in world.last
