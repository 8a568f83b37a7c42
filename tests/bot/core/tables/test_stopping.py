"""A staked game stops only if its players agree."""

from bot.core.people.rights import Anonymous
from bot.core.refusals import Reason
from engine.table.table import Phase
from tests.bot.core.tables.steps import NORTH_GOES_OUT, north_goes_out, refusal, table
from tests.bot.story.scripts import PAIR


async def ask_to_stop(bench, *agreeing):
    await bench.tables.stopping.stop(Anonymous(bench.group.id), bench.table_id)
    for person in agreeing:
        await bench.tables.stopping.vote(person, bench.table_id, agrees=True)


async def test_a_vote_to_stop_passes_when_the_last_undecided_player_goes_out(bench):
    north, east, *others = people = await bench.game(*NORTH_GOES_OUT)
    await ask_to_stop(bench, east, *others)
    assert (await table(bench)).live
    await north_goes_out(bench, north, east)
    assert (await table(bench)).phase is Phase.STOPPED
    assert await bench.credits(*people) == [1000] * 4


async def test_one_refusal_ends_the_vote(bench):
    north, east = await bench.game(PAIR)
    await ask_to_stop(bench, north)
    await bench.tables.stopping.vote(east, bench.table_id, agrees=False)
    second_thoughts = bench.tables.stopping.vote(east, bench.table_id, agrees=True)
    assert await refusal(second_thoughts) is Reason.STALE
    assert (await table(bench)).live
