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
        (4, "transfer=on deck=24 throw-in=neighbours draw=off"),
        pytest.param(2, "", marks=pytest.mark.soak),
        pytest.param(3, "transfer=on", marks=pytest.mark.soak),
        pytest.param(6, "transfer=on first-five=off", marks=pytest.mark.soak),
        pytest.param(5, "deck=52 limit=none", marks=pytest.mark.soak),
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
