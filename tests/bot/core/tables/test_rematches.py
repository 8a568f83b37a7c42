import pytest

from bot.core.refusals import Reason
from engine.table.clock import Duty
from tests.bot.core.tables.steps import clock, join, refusal, rematch, start, table, view
from tests.bot.story.scripts import PAIR

HANDS = "6S | 7S | 8S"


async def test_after_half_a_minute_any_two_may_start_the_rematch(bench):
    north, east, south = await bench.game(HANDS)
    await bench.move(south, "resign")
    await rematch(bench, north, east)
    assert await refusal(start(bench, east)) is Reason.TOO_EARLY
    await bench.wait(30)
    await start(bench, east)
    assert (await table(bench)).player_ids == [north.id, east.id]
    assert (await clock(bench, north)).duty is Duty.LEAD


@pytest.mark.parametrize(("lead", "roles"), [("under", (1, 2)), ("from-under", (3, 1))])
async def test_the_last_fool_decides_who_leads_a_rematch(bench, lead, roles):
    people = await bench.game(HANDS, f"lead={lead}")
    await bench.move(people[1], "resign")
    await rematch(bench, *people)
    dealt = await view(bench)
    assert (await table(bench)).player_ids == [person.id for person in people]
    assert (dealt.attacker, dealt.defender) == roles


async def test_a_newcomer_may_join_a_rematch_but_not_call_one(bench):
    north, east = await bench.game(PAIR)
    south = await bench.person("South")
    await bench.move(east, "resign")
    assert await refusal(rematch(bench, south)) is Reason.NOT_YOUR_REMATCH

    await rematch(bench, north)
    await join(bench, south)
    await join(bench, east)
    assert len((await view(bench, south)).hand) == 6


async def test_a_rematch_that_is_over_cannot_be_called_again(bench):
    north, east = await bench.game(PAIR)
    first = bench.table_id
    await bench.move(east, "resign")
    await rematch(bench, north, east)
    await bench.move(east, "resign")
    assert await refusal(bench.tables.rematches.call(north, first)) is Reason.STALE


async def test_the_silent_host_of_a_rematch_is_replaced(bench):
    north, east, south = await bench.game(HANDS)
    await bench.move(south, "resign")
    await rematch(bench, north)
    await bench.wait(181)
    await join(bench, east)
    await join(bench, south)
    await start(bench, east)
    await bench.tables.hosting.start_without_the_absent(east, bench.table_id)
    assert bench.tables.store.game_of(south.id).player_ids == [east.id, south.id]
