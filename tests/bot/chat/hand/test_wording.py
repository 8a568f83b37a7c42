"""What a screen says means one thing, in its reader's language."""

from tests.bot.story.people import labels, showing

HANDS = "JS QH KD AS 10C 6S | 7H"


async def test_a_russian_reader_may_choose_russian_letters_for_the_court_cards(world):
    north, east = await world.game(HANDS)
    await north.say("/settings")
    assert not showing(north.chat, "В Д К Т")
    await north.tap("🌐")
    await north.tap("Русский")
    await north.say("/hand")
    assert "J♠" in north.cards

    await north.browse("/settings", "В Д К Т")
    await north.say("/hand")
    cards = {label for row in labels(north.hand)[1:-1] for label in row}
    assert cards == {"6♠", "В♠", "Т♠", "Д♥", "К♦", "10♣★"}

    await north.play("Д♥")
    assert "Д♥" in north.sees
    assert "Q♥" not in north.sees
    assert "Q♥" in east.sees
    assert "Q♥" in world.shows
