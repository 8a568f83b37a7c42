import pytest

from tests.bot.story.scripts import bout

HANDS = "6S 7H 9D | 8S 6H 7D | 8H 10S"


@pytest.fixture
async def people(world):
    return await world.game(HANDS, "cheating=on")


async def test_a_false_throw_in_shows_only_in_its_owners_toast_and_is_caught(world, people):
    north, east, south = people
    await bout(north, east, "6♠/8♠")
    assert "That was a cheat" in await north.tap("9♦")
    assert "North threw in 9♦." in east.sees
    assert "cheat" not in world.shows
    await world.restart()
    assert "Caught!" in await south.tap("🔍9♦")
    for text in (north.sees, east.sees, world.shows):
        assert "South caught North cheating with 9♦! Back in hand: 9♦" in text
    assert "9♦" in north.cards
    await world.restart()
    assert "North 5 🚩" in world.shows
    assert "matches no rank" in await north.tap("9♦")


async def test_a_false_cover_goes_where_its_owner_chooses_and_is_caught(world, people):
    north, east, _ = people
    await north.play("6♠")
    await north.tap("9♦")
    await east.play("6♥")
    assert "That was a cheat" in await east.tap("Beat 9♦")
    await north.tap("🔍6♥")
    assert "6♠ ← ?\n9♦ ← ?" in world.shows


async def test_a_false_accusation_marks_the_accuser_once(world, people):
    north, east, south = people
    await north.play("6♠")
    await world.wait(25)
    assert "Now you are marked" in await south.tap("🔍6♠")
    assert "South challenged 6♠, but it was fair." in north.sees
    assert "⏱ 60 s" in east.sees
    await world.restart()
    await south.play("More", "Back")
    assert "That card is fair" in await south.tap("🔍6♠")
