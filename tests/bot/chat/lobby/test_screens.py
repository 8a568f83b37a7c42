"""What a lobby and its refusals say, drawn from the core's snapshots."""

import pytest

from tests.bot.chat.reading import group_sees, notices, toast
from tests.bot.core.shortcuts import set_money
from tests.bot.core.tables.steps import HOUR, join, rematch, start
from tests.bot.story.scripts import PAIR


@pytest.mark.parametrize(
    ("words", "help_"), [("deck=25", "deck=36, deck=24"), ("<b>", "deck, transfer")]
)
async def test_a_wrong_option_is_named_with_the_right_ones(bench, words, help_):
    text = await toast(bench.lobby(await bench.people(1), words))
    assert f"“{words}”" in text
    assert help_ in text


async def test_a_refused_host_or_guest_is_told_why(bench):
    host, *guests = await bench.people(5)
    lobby, hosting = await bench.lobby([host]), bench.tables.hosting
    assert "at least two" in await toast(start(bench, host))
    for guest in guests:
        await join(bench, guest)
    assert "Only the host" in await toast(start(bench, guests[0]))
    assert "Only the host" in await toast(hosting.change(guests[0], lobby.id, ["deck=52"]))
    assert "for 4 players at most" in await toast(hosting.change(host, lobby.id, ["deck=24"]))


async def test_the_crown_follows_the_host_until_the_lobby_closes(bench):
    north, _ = people = await bench.people(2)
    lobby = await bench.lobby(people, "deck=52")
    assert "North 👑" in await group_sees(bench)
    assert "52 cards" in await group_sees(bench)
    await bench.tables.lobbies.leave(north, lobby.id)
    assert "East 👑" in await group_sees(bench)
    await bench.wait(HOUR)
    assert await group_sees(bench) == "This lobby is closed."


async def test_a_refused_rematch_says_why(bench):
    north, east = await bench.game(PAIR)
    first = bench.table_id
    await bench.move(east, "resign")
    assert "Only those who played" in await toast(rematch(bench, await bench.person("South")))
    await rematch(bench, north, east)
    await bench.move(east, "resign")
    again = bench.tables.rematches.call(north, first)
    assert "no longer works" in await toast(again)


async def test_whoever_is_short_at_the_start_is_told_why_they_lost_their_seat(bench):
    north, _, south = people = await bench.people(3)
    await bench.lobby(people)
    await set_money(bench, south, 40)
    await start(bench, north)
    assert "You cannot cover the stake of 100 💰" in await notices(bench, south)
