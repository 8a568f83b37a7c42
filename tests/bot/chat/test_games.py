"""Whole games. The fixture checks each of their calls for hidden cards and for refusals."""

import pytest

from bot.chat.hand import screens as hand
from bot.chat.ui.screen import Screen
from bot.chat.ui.text import lines
from bot.wording.cards import cards_text
from tests.bot.story.people import from_bot, showing


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, ""),
        (3, "transfer=on"),
        (4, "deck=24 throw-in=neighbours draw=off"),
        (6, "transfer=on first-five=off"),
        (5, "deck=52 limit=none"),
    ],
)
async def test_people_play_a_game_to_its_end_by_buttons_alone(world, players, options):
    people = await world.game(players, options)
    await world.play_out(people)

    result = showing(world.group, "Rematch").text
    assert "fool" in result
    assert all(person.name in result and "fool" in person.last for person in people)
    assert len(from_bot(world.group)) == 3, "a greeting, the table and the result"
    assert world.secrecy.cards_seen > 100


async def test_the_secrecy_check_notices_a_leak(world, monkeypatch):
    def peeking(_, *_snapshot):
        return Screen(lines(cards_text(_, world.core.tables.store.games[0].game.deal.talon)))

    monkeypatch.setattr(f"bot.chat.hand.live.{hand.hand_screen.__name__}", peeking)
    await world.game()
    assert world.secrecy.leaks
    world.secrecy.leaks.clear()


async def test_a_rematch_keeps_seats_and_rules_and_counts_the_series(world):
    north, east, south = await world.game("6S | 7S | 8S", "transfer=on")
    await east.surrender()
    assert "East is the fool!\nSurrendered." in world.last

    await north.tap("Rematch", world.group)
    assert "Transfer game" in world.last
    await east.tap("Rematch")
    await south.tap("Rematch", world.group)

    assert "North 6 → 🛡 East 6\nSouth 6" in world.shows
    await east.surrender()
    assert "Times the fool in 2 games:\nNorth: 0 · South: 0 · East: 2" in world.last


async def test_after_half_a_minute_any_two_may_start_the_rematch(world):
    north, east, south = await world.game("6S | 7S | 8S")
    await south.surrender()
    await north.tap("Rematch")
    await east.tap("Rematch")
    await world.wait(31)
    await east.tap("Start", world.group)
    assert "South" not in world.shows
    assert "lead a card" in north.sees


@pytest.mark.parametrize(
    ("lead", "roles"), [("under", "North 6 → 🛡 East"), ("from-under", "South 6 → 🛡 North")]
)
async def test_the_last_fool_decides_who_leads_a_rematch(world, lead, roles):
    people = await world.game("6S | 7S | 8S", f"lead={lead}")
    await people[1].surrender()
    for person in people:
        await person.tap("Rematch")
    assert roles in world.shows


async def test_a_newcomer_may_join_a_rematch_but_not_call_one(world):
    north, east, south = await world.gather(3)
    await world.deal([north, east])
    await east.surrender()
    assert "Only those who played" in await south.tap("Rematch", world.group)

    await north.tap("Rematch", world.group)
    await south.tap("Join", world.group)
    await east.tap("Rematch", world.group)
    assert len(south.cards) == 6


async def test_whoever_goes_out_is_free_to_sit_elsewhere(world):
    hands = "9S 9H 9D 10S 10H 10D | 10C | JS | JH"
    north, east, *_ = await world.game(hands, "deck=24 first-five=off throw-in=neighbours")
    await north.play("9 ×3")
    await east.play("10♣", "Beat 9♠", "Take")
    await north.play("10 ×3")
    assert "You are out" in north.sees

    await north.say("/durak", world.group)
    assert "North 👑" in world.last


async def test_the_button_of_a_rematch_that_is_over_says_so(world):
    north, east = await world.game()
    await east.surrender()
    first_result = showing(north.chat, "Rematch")
    for person in (north, east):
        await person.tap("Rematch")
    await east.surrender()
    await north.say("/help")
    assert "no longer works" in await north.tap("Rematch", first_result)
