"""What a tournament's notices, refusals and bracket say."""

from bot.chat.events.screens import event_screen
from bot.locales import locale_for
from tests.bot.chat.reading import notices, shown, toast
from tests.bot.core.events.steps import (
    announce,
    call_off,
    open_cup,
    play_round,
    play_through,
    register,
    start,
    wait_for_start,
)
from tests.bot.core.shortcuts import set_money
from tests.bot.story.scripts import PAIR


async def test_a_tournament_with_one_entrant_says_that_it_lacked_players(bench):
    await open_cup(bench, 1)
    await start(bench)
    assert "lacked players" in await notices(bench, bench.group)


async def test_a_busy_entrant_is_reminded_then_hurried_and_then_told_of_the_forfeit(bench):
    _, east = await open_cup(bench, 2)
    await wait_for_start(bench, less=5)
    assert "Your tournament starts soon" in await notices(bench, east)
    await bench.deal([east, await bench.person("South")], PAIR, "speed=slow stake=0")
    await start(bench)
    assert "Your tournament match is waiting" in await notices(bench, east)
    await bench.wait(310)
    assert "You missed your tournament match" in await notices(bench, east)


async def test_the_bracket_marks_a_match_that_both_have_forfeited(bench):
    people = await open_cup(bench, 4)
    for absent in people[1:3]:
        await bench.core.people.players.change(absent.id, reachable=False)
    await start(bench)
    await play_round(bench, people)
    page = await bench.core.events.pages.bracket(bench.group, bench.token)
    screen = event_screen(locale_for("en"), page)
    assert "✖ East – South · forfeit" in shown(screen).text


async def test_a_refused_entrant_or_organiser_is_told_why(bench):
    *people, late = await bench.people(5)
    await announce(bench, people[0], most=4)
    await set_money(bench, late, 99)
    assert "That takes 100 💰, and you have 99" in await toast(register(bench, late))
    await set_money(bench, late, 100)
    await register(bench, *people)
    assert "is full" in await toast(register(bench, late))
    await start(bench)
    assert "who is not playing" in await toast(call_off(bench, people[0]))


async def test_a_bye_a_loser_and_fourth_place_hear_what_happens(bench):
    north, *_, west, fifth = people = await open_cup(bench, 5)
    await start(bench)
    assert "no opponent in this round" in (heard := await notices(bench, north))
    assert "Semi-finals\nYour opponent is not known yet" in heard
    await play_through(bench, people, early=False)
    assert "You have no more matches" in await notices(bench, fifth)
    assert bench.told(fifth)[-1] == "tournament-ended"
    assert "Your match · For third place" in (heard := await notices(bench, west))
    assert "You came fourth" in heard
    assert "Champion theme.\n\nFor you: +250 💰 +20 🪙" in await notices(bench, north)


async def test_one_whose_opponent_is_busy_is_told_so_and_then_that_they_go_through(bench):
    north, _, _, west = await open_cup(bench, 4)
    await wait_for_start(bench, less=5)
    await bench.deal([west, await bench.person("Other")], PAIR, "speed=slow stake=0")
    await start(bench)
    assert "West is still in another game" in await notices(bench, north)
    await bench.wait(310)
    assert "did not come, so you go through.\nYour match · Final" in await notices(bench, north)


async def test_coins_that_are_withheld_are_explained(bench):
    people = await open_cup(bench, 4)
    await start(bench)
    await play_through(bench, people)
    assert "No coins, theme or rating points" in (heard := await notices(bench, people[0]))
    assert heard.endswith("For you: +200 💰")
