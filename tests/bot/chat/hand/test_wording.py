"""What a screen says means one thing, in its reader's language."""

import re
from pathlib import Path

import bot
from tests.bot.story.people import labels, showing
from tests.bot.story.scripts import rated_win

HANDS = "JS QH KD AS 10C 6S | 7H"
SOURCE = Path(bot.__file__).parent


async def test_a_countdown_is_left_to_the_client_only_if_it_speaks_the_same_language(world):
    north, _ = await world.game(HANDS, "speed=slow")
    assert re.search(r"⏱ <tg-time[^>]*>10 min</tg-time>", north.hand.html)

    await north.browse("/settings", "Русский")
    await north.say("/hand")
    assert "⏱ 10 мин" in north.sees
    assert "tg-time" not in north.hand.html


async def test_a_russian_reader_may_choose_russian_letters_for_the_court_cards(world):
    north, east = await world.game(HANDS)
    await north.say("/settings")
    assert not showing(north.chat, "В Д К Т")
    await north.tap("Русский")
    await north.say("/hand")
    assert "J♠" in north.cards

    await north.browse("/settings", "В Д К Т")
    await north.say("/hand")
    cards = {label for row in labels(north.hand)[:-1] for label in row}
    assert cards == {"6♠", "В♠", "Т♠", "Д♥", "К♦", "10♣★"}

    await north.play("Д♥")
    assert "Д♥" in north.sees
    assert "Q♥" not in north.sees
    assert "Q♥" in east.sees
    assert "Q♥" in world.shows


async def test_rating_points_are_not_drawn_as_telegrams_stars(world):
    north, east = await world.gather(2)
    await rated_win(world, north, east)
    assert re.search(r"\+\d+ 📈", north.last)
    await north.say("/rating")
    assert re.search(r"\d+ 📈", north.last)

    worded = [*SOURCE.glob("chat/**/*.py"), *SOURCE.glob("locales/*.po")]
    starred = {file.name for file in worded if "⭐" in file.read_text(encoding="utf-8")}
    assert starred <= {"payment_screens.py"}
