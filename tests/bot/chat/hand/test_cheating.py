import asyncio

import pytest

from tests.bot.story.people import labels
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


async def test_a_card_with_a_fair_use_never_cheats(world, people):
    north, east, _ = people
    await north.play("6♠")
    await north.tap("9♦")
    await east.play("8♠")
    assert "6♠ ← 8♠" in world.shows


async def test_a_catch_unwinds_the_later_cards(world, people):
    north, east, south = people
    await north.play("6♠")
    await east.tap("7♦")
    await north.play("7♥")
    await south.tap("🔍7♦")
    assert "Back in hand: 7♦ 7♥" in world.shows
    assert "7♥" in north.cards
    assert "Your move: beat or take. ⏱ 60 s" in east.sees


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


async def test_of_two_challenges_at_once_one_catches_and_the_other_costs_nothing(world, people):
    north, east, south = people
    await north.play("6♠")
    await east.tap("7♦")
    answers = await asyncio.gather(north.press("🔍7♦"), south.press("🔍7♦"))
    await world.settle()
    assert sorted("Caught" in answer.text for answer in answers) == [False, True]
    assert "North 5 → 🛡 East 6 🚩\nSouth 6\n" in world.shows


async def test_a_cheat_that_nobody_catches_stands(world, people):
    north, east, south = people
    await north.play("6♠")
    await east.tap("7♦")
    await north.play("Done")
    assert "Done" in labels(south.hand)[-1], "nobody is passed for having no card"
    await south.play("Done")
    assert "Last bout: East beat off 6♠←7♦" in world.shows


async def test_ones_own_cards_cannot_be_challenged_and_the_buttons_stay_put(world, people):
    north, east, south = people
    await bout(north, east, "6♠/8♠")
    assert labels(north.hand)[0] == ["🔍8♠", "·", "·", "·"]
    await north.tap("9♦")
    assert labels(south.hand)[0] == ["🔍6♠", "🔍8♠", "🔍9♦", "·"]


async def test_a_bout_stays_open_for_three_seconds_after_its_last_card(world, monkeypatch):
    # Pauses run 500 times faster here; this one must outlast the test's own steps.
    monkeypatch.setattr("bot.core.tables.dealer.LAST_LOOK_SECONDS", 30 * world.pace.speedup)
    north, east, south, west = await world.game(f"{HANDS} | 9H", "cheating=on throw-in=neighbours")
    await north.play("6♠")
    await east.tap("7♦")
    await north.play("Done")
    south.press("Done")
    await world.telegram.until(lambda: "A last look" in south.sees)
    assert "Caught!" in await west.tap("🔍7♦")
    await world.wait(31)
    assert "6♠ ← ?" in world.shows


async def test_a_computer_catches_a_cheat(world):
    (north,) = await world.gather(1)
    await north.say("/durak cheating=on lead=first", world.group)
    await north.tap("Add computer", world.group)
    await north.tap("Normal", world.group)
    world.hands = "6S 9D | 7S"
    await north.tap("Start", world.group)
    await north.play("6♠")
    await north.tap("9♦")
    assert "🤖 Normal caught North cheating with 9♦" in north.sees


async def test_pogony_are_named_in_the_result(world):
    hands = "JD QD KD 10S 10H 10D | 10C JS JH JC QS QH | 9S 9H 9D 9C AS AH | QC KS KH KC AD AC"
    north, east, south, west = await world.game(hands, "deck=24 first-five=off cheating=on")
    for attacker, defender, others, pairs in [
        (north, east, (south, west), "J♦/10♣ Q♦/J♠ K♦/J♥ 10♠/J♣ 10♥/Q♠ 10♦/Q♥"),
        (south, west, (), "A♠/Q♣ A♥/K♣ 9♠/K♠ 9♥/K♥ 9♦/A♦ 9♣/Take"),
    ]:
        for attack, answer in (pair.split("/") for pair in pairs.split()):
            await attacker.tap(attack)
            await defender.tap(answer)
        for person in (attacker, *others):
            await person.tap("Done" if others else "Pass")
    await west.tap("Pass")
    assert "West is the fool!\n🎖 With pogony" in world.last
    assert "Pogony" in south.last
