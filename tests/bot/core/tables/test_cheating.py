"""What a table adds to the engine's rules of cheating: clocks, races and computers."""

import asyncio

import pytest

from bot.core.refusals import Refused
from bot.core.tables.play import Precondition
from engine import Caught, Move, Refusal
from engine.ai import Level
from engine.table.clock import Duty
from tests.bot.core.tables.steps import (
    LONGEST_PAUSE,
    bout,
    clock,
    deal_with_computers,
    holds,
    on_the_table,
    refusal,
    view,
)

HANDS = "6S 7H 9D | 8S 6H 7D | 8H 10S"


@pytest.fixture
async def people(bench):
    return await bench.game(HANDS, "cheating=on")


async def test_a_catch_unwinds_the_later_cards_and_gives_a_fresh_turn(bench, people):
    north, east, south = people
    await bout(bench, north, east, "6S/7D")
    await bench.move(north, "attack 7H")
    await bench.wait(10)
    await bench.move(south, "challenge 7D")
    assert await holds(bench, north, "7H")
    turn = await clock(bench, east)
    assert (turn.duty, turn.left_at(bench.now)) == (Duty.DEFEND, 60)


async def test_a_false_accusation_marks_the_accuser_once(bench, people):
    north, east, south = people
    await bench.move(north, "attack 6S")
    await bench.wait(25)
    await bench.move(south, "challenge 6S")
    assert (await view(bench)).marked == {3}
    assert (await clock(bench, east)).left_at(bench.now) == 60
    await bench.restart()
    assert await refusal(bench.move(south, "challenge 6S")) is Refusal.ALREADY_MARKED


async def test_of_two_challenges_at_once_one_catches_and_the_other_costs_nothing(bench, people):
    north, east, south = people
    await bout(bench, north, east, "6S/7D")
    challenges = [
        bench.tables.play.move(person, bench.table_id, Move.parse(text), Precondition(1))
        for person, text in ((north, "1 challenge 7D"), (south, "3 challenge 7D"))
    ]
    events, loser = await asyncio.gather(*challenges, return_exceptions=True)
    assert isinstance(events[-1], Caught)
    assert isinstance(loser, Refused)
    after = await view(bench)
    assert (after.marked, after.hand_sizes) == ({2}, {1: 5, 2: 6, 3: 6})


async def test_nobody_is_passed_for_having_no_card_and_an_uncaught_cheat_stands(bench, people):
    north, east, south = people
    await bout(bench, north, east, "6S/7D")
    await bench.move(north, "pass")
    await bench.wait(LONGEST_PAUSE)
    assert (await clock(bench, south)).duty is Duty.PASS
    await bench.move(south, "pass")
    after = await view(bench)
    assert (after.bout, after.discarded, after.marked) == (2, 2, set())


@pytest.mark.parametrize(("challenged", "left"), [(True, "6S"), (False, "")])
async def test_a_bout_stays_open_for_three_seconds_after_its_last_card(bench, challenged, left):
    north, east, south, west = await bench.game(f"{HANDS} | 9H", "cheating=on throw-in=neighbours")
    await bout(bench, north, east, "6S/7D")
    await bench.move(north, "pass")
    await bench.move(south, "pass")
    await bench.wait(2)
    assert await on_the_table(bench) == "6S/7D"
    if challenged:
        await bench.move(west, "challenge 7D")
    await bench.wait(1)
    assert await on_the_table(bench) == left


async def test_a_computer_catches_a_cheat(bench):
    (north,) = await bench.people(1)
    await deal_with_computers(bench, [north], [Level.NORMAL], "6S 9D | 7S", "cheating=on")
    await bench.move(north, "attack 6S")
    await bench.wait(LONGEST_PAUSE)
    await bench.move(north, "attack 9D")
    await bench.wait(LONGEST_PAUSE)
    assert (await view(bench)).marked == {1}
    assert await holds(bench, north, "9D")
