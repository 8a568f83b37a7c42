"""How long each player has, and what happens when the time is up."""

import pytest

from bot.core.refusals import Reason, Refused
from bot.core.tables.play import Precondition
from engine.table.clock import Duty
from engine.table.perks import Perk
from tests.bot.core.tables.steps import LONGEST_PAUSE, bout, clock, timed_out, use

HANDS = "6S 6H 7D | 9S 9H 10S"


async def test_an_idle_defender_is_warned_and_then_the_fool(bench):
    north, east = await bench.game(HANDS)
    await bench.move(north, "attack 6S")
    await bench.wait(39)
    assert not (await clock(bench, east)).warned
    await bench.wait(1)
    assert (await clock(bench, east)).warned
    await bench.wait(19)
    assert not await timed_out(bench)
    await bench.wait(1)
    assert await timed_out(bench) == "East"


async def test_an_idle_thrower_in_only_passes(bench):
    north, east = await bench.game(HANDS)
    await bout(bench, north, east, "6S/9S")
    await bench.wait(19)
    assert (await clock(bench, north)).duty is Duty.PASS
    await bench.wait(1)
    assert (await clock(bench, east)).duty is Duty.LEAD


@pytest.mark.parametrize(
    ("speed", "turn"), [("fast", 20), ("brisk", 30), ("relaxed", 120), ("slow", 600)]
)
async def test_the_speed_sets_the_turn(bench, speed, turn):
    north, _ = await bench.game(HANDS, f"speed={speed}")
    await bench.wait(turn * 0.5)
    assert not (await clock(bench, north)).warned
    await bench.wait(turn * 0.8, step=turn * 0.4)
    assert await timed_out(bench) == "North"


async def test_after_a_cover_the_defender_has_at_least_half_a_turn(bench):
    north, east = await bench.game(HANDS)
    await bench.move(north, "attack 6S 6H")
    await bench.wait(55, step=40)
    await bench.move(east, "beat 6S 9S")
    await bench.wait(29, step=10)
    assert not await timed_out(bench)
    await bench.wait(1)
    assert await timed_out(bench) == "East"


async def test_a_player_with_no_card_to_add_is_passed_unless_they_prefer_to_bluff(bench):
    north, east = await bench.game("6S 7H | 9S 8H")
    await bench.core.people.players.prefer(east.id, auto_pass=False)
    await bout(bench, north, east, "6S/9S")
    await bench.wait(LONGEST_PAUSE)
    assert (await clock(bench, east)).duty is Duty.LEAD

    await bout(bench, east, north, "8H/take")
    await bench.wait(LONGEST_PAUSE)
    assert (await clock(bench, east)).duty is Duty.PASS


async def test_an_undo_gives_no_time_back(bench):
    north, _ = await bench.game(HANDS)
    await bench.wait(30)
    await bench.move(north, "attack 6S")
    await use(bench, north, Perk.UNDO)
    await bench.wait(30, step=10)
    assert await timed_out(bench) == "North"


async def test_reactions_do_not_stall_the_clock(bench):
    north, _ = await bench.game(HANDS)
    for _ in range(3):
        await bench.tables.perks.react(north, bench.table_id, 0)
        await bench.wait(20, step=10)
    assert await timed_out(bench) == "North"


async def test_the_reserve_adds_a_turn_and_needs_a_new_delivered_warning(bench):
    north, _ = await bench.game(HANDS)
    await bench.wait(55, step=40)
    await bench.tables.play.use_reserve(north, bench.table_id, Precondition())
    assert (await clock(bench, north)).left_at(bench.now) == 65
    bench.cut_off.add(north.id)
    await bench.wait(150, step=15)
    bench.cut_off.clear()
    await bench.wait(0)
    await bench.wait(19)
    assert not await timed_out(bench)
    await bench.wait(1)
    assert await timed_out(bench) == "North"


@pytest.mark.parametrize("downtime", [5, 3600])
async def test_a_restart_neither_takes_a_reserve_away_nor_gives_another(bench, downtime):
    north, east = await bench.game(HANDS)
    await bench.tables.play.use_reserve(north, bench.table_id, Precondition())
    await bench.restart(after=downtime)
    for person, reason in ((east, Reason.NO_CLOCK), (north, Reason.RESERVE_USED)):
        await bench.tables.play.show_up(person, bench.table_id)
        with pytest.raises(Refused) as refused:
            await bench.tables.play.use_reserve(person, bench.table_id, Precondition())
        assert refused.value.reason is reason
    assert (await clock(bench, north)).left == 120
