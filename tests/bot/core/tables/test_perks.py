import asyncio

import pytest

from bot.core.refusals import Reason, Refused
from bot.core.tables.play import Precondition
from engine import Move
from engine.table.perks import Perk
from tests.bot.core.tables.steps import coins, holds, on_the_table, refusal, seat, spend_coins, use
from tests.bot.story.scripts import PAIR


async def test_a_move_can_be_taken_back_once_a_bout_for_two_coins(bench):
    north, _ = await bench.game(PAIR)
    await bench.move(north, "attack 6S")
    await use(bench, north, Perk.UNDO)
    assert await holds(bench, north, "6S")
    await bench.move(north, "attack 7H")
    await bench.restart()
    assert await refusal(use(bench, north, Perk.UNDO)) is Reason.ONE_UNDO
    assert await coins(bench, north) == 48


@pytest.mark.parametrize("undo_first", [True, False])
async def test_an_undo_that_races_a_move_happens_wholly_or_costs_nothing(bench, undo_first):
    north, east = await bench.game("6S 7H | 7S")
    await bench.move(north, "attack 6S")
    undo = bench.tables.perks.use(north, bench.table_id, 1, Perk.UNDO)
    cover = bench.tables.play.move(
        east, bench.table_id, Move.parse("2 beat 6S 7S"), Precondition(1)
    )
    racers = (undo, cover) if undo_first else (cover, undo)
    _, loser = await asyncio.gather(*racers, return_exceptions=True)
    assert isinstance(loser, Refused)
    outcome = await on_the_table(bench), await coins(bench, north)
    assert outcome == (("", 48) if undo_first else ("6S/7S", 50))


async def test_a_perk_that_cannot_be_paid_does_nothing(bench):
    north, _ = await bench.game(PAIR)
    spend_coins(bench, north, 49)
    await bench.move(north, "attack 6S")
    assert await refusal(use(bench, north, Perk.UNDO)) is Reason.TOO_FEW_COINS
    assert (await on_the_table(bench), await coins(bench, north)) == ("6S", 1)


async def test_a_preference_buys_the_highlight_at_every_deal_that_it_can_pay(bench):
    north, east = people = await bench.people(2)
    spend_coins(bench, east, 50)
    for person in people:
        await bench.core.people.players.prefer(person.id, highlight=True)
    await bench.deal(people, PAIR)
    assert [(await seat(bench, person)).highlight for person in people] == [True, False]
    assert await coins(bench, north) == 49


async def test_perks_are_free_without_a_stake(bench):
    north, _ = await bench.game(PAIR, "stake=0")
    await use(bench, north, Perk.HIGHLIGHT)
    await bench.move(north, "attack 6S")
    await use(bench, north, Perk.UNDO)
    assert await coins(bench, north) == 50
