"""Whole games through the core alone, as any front end would play them."""

import asyncio
import subprocess
import sys
from dataclasses import fields, is_dataclass

import pytest

from bot.core.refusals import Reason, Refused
from bot.core.tables.play import Precondition
from engine import Card, Ending, Game, Move, Rules
from engine.ai import Level, quick_move
from engine.table.clock import Duty


async def play_out(bench, people):
    while (await bench.snapshot()).table.live:
        for person in people:
            snapshot = await bench.snapshot(person)
            if (clock := snapshot.seat.clock) and clock.duty in (Duty.LEAD, Duty.DEFEND, Duty.PASS):
                await bench.move(person, str(quick_move(snapshot.view)).partition(" ")[2])
        await bench.wait(3)
    return (await bench.snapshot()).view.result


def within(value):
    """All that can be reached from a value."""
    yield value
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, list | tuple | frozenset) and not isinstance(value, Card):
        for part in value:
            yield from within(part)


def test_the_core_loads_neither_telegram_nor_http():
    script = "import sys, bot.core.core; print(*{'aiogram', 'aiohttp'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


@pytest.mark.parametrize(("players", "options"), [(2, ""), (4, "transfer=on deck=24 draw=off")])
async def test_people_play_a_staked_game_to_its_end(bench, players, options):
    people = await bench.people(players)
    await bench.deal(people, options=options)
    result = await play_out(bench, people)
    assert result.ending is Ending.PLAYED_OUT
    credits = await bench.credits(*people)
    assert (min(credits), sum(credits)) == (900 if result.fool else 1000, 1000 * players)
    assert all(bench.told(person) == ["game-ended"] for person in people)


async def test_a_person_plays_computers_to_the_end(bench):
    (north,) = await bench.people(1)
    table = await bench.tables.matchmaking.against_computers(
        north, Level.EASY, 2, Rules(), at_once=True
    )
    bench.table_id = table.id
    assert (await play_out(bench, [north])).ending is Ending.PLAYED_OUT


async def test_an_idle_player_is_warned_and_then_times_out_as_the_fool(bench):
    north, east = await bench.game("6S | 7S")
    await bench.move(north, "attack 6S")
    await bench.wait(59, step=1)
    assert (await bench.snapshot(east)).seat.clock.warned
    await bench.wait(1)
    result = (await bench.snapshot()).view.result
    assert (result.fool, result.ending) == (2, Ending.TIMED_OUT)
    assert await bench.credits(north, east) == [1100, 900]


async def test_no_clock_runs_for_a_player_who_has_not_been_shown_their_move(bench):
    north, east = await bench.game("6S | 7S")
    bench.cut_off.add(east.id)
    await bench.move(north, "attack 6S")
    await bench.wait(170, step=10)
    assert (await bench.snapshot(east)).seat.clock.left_at(bench.now) == 60


async def test_a_snapshot_holds_nothing_that_its_viewer_may_not_know(bench):
    north, east, south = await bench.game("6S 6H | 7S | 8S")
    await bench.move(north, "attack 6S")
    await bench.move(east, "beat 6S 7S")
    table = await bench.tables.store.game(bench.table_id)
    public = {table.game.deal.trump_card, Card.parse("6S"), Card.parse("7S")}
    for viewer, hand in ((south, table.game.hand(3)), (None, set())):
        snapshot = await bench.snapshot(viewer)
        reachable = list(within(snapshot))
        assert {value for value in reachable if isinstance(value, Card)} == public | hand
        assert not any(
            isinstance(value, Game) or value == table.proof.secret for value in reachable
        )
        assert table.seats[0].clock.duty is Duty.PASS
        assert snapshot.table.seats[0].clock is None, "it would tell that North can add a card"


async def test_a_lobbys_snapshot_has_the_hash_and_not_the_secret(bench):
    lobby = await bench.lobby(await bench.people(2))
    snapshot = await bench.snapshot()
    assert (await bench.tables.store.get(lobby.id)).secret not in repr(snapshot)
    assert len(snapshot.promise) == 64
    with pytest.raises(Refused):
        await bench.tables.snapshots.ended(lobby.id)


@pytest.mark.parametrize("text", ["2 take", "1 timeout", "1 undo"])
async def test_a_person_cannot_move_for_another_seat_or_for_the_bot(bench, text):
    north, _ = await bench.game("6S | 7S")
    await bench.move(north, "attack 6S")
    with pytest.raises(Refused) as refused:
        await bench.tables.play.move(north, bench.table_id, Move.parse(text), Precondition())
    assert refused.value.reason is Reason.STALE


async def test_take_applies_only_to_the_table_that_was_seen(bench):
    north, east = await bench.game("6S 6H | 7S")
    await bench.move(north, "attack 6S")
    seen = Precondition.of((await bench.snapshot(east)).view)
    await bench.move(north, "attack 6H")
    with pytest.raises(Refused) as refused:
        await bench.tables.play.move(east, bench.table_id, Move.parse("2 take"), seen)
    assert refused.value.reason is Reason.TABLE_CHANGED
    assert await bench.tables.play.move(east, bench.table_id, Move.parse("2 beat 6S 7S"), seen)


async def test_a_watcher_that_raises_harms_neither_the_others_nor_the_notices(bench, caplog):
    north, east = await bench.game("6S | 7S")
    heard = []
    bench.tables.snapshots.watchers.add(lambda change: 1 / 0)
    bench.tables.snapshots.watchers.add(heard.append)
    await bench.move(east, "resign")
    assert [change.by for change in heard] == [east.id]
    assert bench.told(north) == ["game-ended"]
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


async def test_two_players_throw_in_at_once(bench):
    north, east, south = await bench.game("6S 6H | 7S | 6D")
    await bench.move(north, "attack 6S")
    await bench.move(east, "take")
    seen, move = Precondition.of((await bench.snapshot()).view), bench.tables.play.move
    await asyncio.gather(
        move(north, bench.table_id, Move.parse("1 attack 6H"), seen),
        move(south, bench.table_id, Move.parse("3 attack 6D"), seen),
    )
    await bench.wait(6, step=3)
    assert {"6S", "6H", "6D"} <= set(map(str, (await bench.snapshot(east)).view.hand))
