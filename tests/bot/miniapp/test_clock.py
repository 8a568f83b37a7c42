"""Two channels, one clock. A turn is 60 seconds, with a warning when 20 are left."""

import asyncio

import pytest

from engine.table.timekeeping import Outage
from tests.bot.miniapp.steps import (
    clock,
    noticing_outages,
    open_apps,
    telegram_goes_down,
    with_the_app,
)
from tests.bot.story import cups
from tests.bot.story.scripts import PAIR

pytestmark = with_the_app


def left(world, seat):
    return clock(world, seat).left_at(world.clocks.steady())


async def close(world, page):
    await page.close()
    await world.wait(2)


async def hide(world, page):
    await page.show(False)


async def drop(world, page):
    await page.pull_the_plug()
    await world.wait(2)


async def go_silent(world, page):
    page.go_silent()
    await world.wait(9, step=3)


@pytest.mark.parametrize("leave", [close, hide, drop, go_silent])
async def test_the_chat_rests_while_the_app_is_live_and_then_rings_if_awaited(world, still, leave):
    people = await world.game(PAIR)
    north, east = await open_apps(world, people)
    hands, since = [person.hand for person in people], len(world.telegram.calls)
    await north.play("attack 6S")
    await world.wait(12, step=4)
    assert not any(world.calls_to(person.chat, since) for person in people)
    for page in (north, east):
        await leave(world, page)
    assert "6♠" not in people[0].cards
    assert people[0].hand is hands[0]
    assert "Your move" in people[1].sees
    assert hands[1].deleted
    assert not people[1].hand.silent
    await people[1].play("7♠")


async def test_the_chat_rests_again_when_the_app_is_back_and_through_a_reconnection(world, still):
    north, east = await world.game(PAIR)
    page = await world.open_app(east)
    await page.show(False)
    await page.show(True)
    since = len(world.telegram.calls)
    await north.play("6♠")
    await page.pull_the_plug()
    await world.wait(1)
    page = await world.reconnect(page.init_data)
    await world.wait(6, step=3)
    assert page.table == [("6S", None)]
    assert not world.calls_to(east.chat, since)


async def test_a_clock_starts_when_its_frame_is_seen_or_else_after_two_seconds(world, still):
    north, east = await open_apps(world, await world.game(PAIR))
    east.acknowledges = False
    await north.play("attack 6S")
    await world.wait(1)
    assert not clock(world, 2).since
    east.acknowledges = True
    await east.send("seen", seq=east["seq"])
    await world.settle()
    assert clock(world, 2).since
    north.acknowledges = False
    await east.play("beat 6S 7S")
    await world.wait(1.9)
    assert not clock(world, 1).since
    await world.wait(0.2)
    assert clock(world, 1).since


async def test_a_clock_that_starts_in_time_costs_no_frame(world, still):
    north, east = await open_apps(world, await world.game(PAIR))
    east.acknowledges = False
    await north.play("attack 6S")
    assert east.clock == {"left": 60, "total": 60, "running": True}
    frames = len(north.frames), len(east.frames)
    east.acknowledges = True
    await east.send("seen", seq=east["seq"])
    await world.wait(8, step=2)
    assert left(world, 2) == pytest.approx(52, abs=0.1)
    assert (len(north.frames), len(east.frames)) == frames


async def test_a_clock_that_does_not_start_in_time_is_shown_as_it_stands(world, still):
    people = await world.game(PAIR)
    north = await world.open_app(people[0])
    fault = await telegram_goes_down(world)
    await north.play("attack 6S")
    await world.wait(4, step=2)
    assert north["seats"][1]["clock"] == {"left": 60, "total": 60, "running": False}
    fault.heal()
    world.faulty = False
    await world.wait(20, step=5)
    assert north["seats"][1]["clock"]["running"]


async def test_new_frames_and_new_sockets_put_no_clock_off(world, still):
    north, east = await open_apps(world, await world.game(PAIR))
    east.acknowledges = False
    await north.play("attack 6S")
    await world.wait(1)
    await east.do("refresh")
    await east.close()
    page = await world.connect(east.init_data)
    page.acknowledges = False
    await page.until(lambda: page.frames)
    assert not clock(world, 2).since
    await world.wait(1.1)
    assert clock(world, 2).since


async def test_an_idle_player_in_the_app_runs_out_of_time(world, still):
    north, east = await open_apps(world, await world.game(PAIR))
    await world.wait(59, step=41)
    assert not east["over"]
    await world.wait(6, step=3)
    assert (east["result"]["ending"], north["result"]["fool"]) == ("timed-out", 1)


async def test_a_dropped_socket_gives_one_grace_a_turn_and_a_closed_one_none(world, still):
    north, east = await open_apps(world, await world.game(PAIR))
    await north.play("attack 6S")
    await east.close()
    east = await world.reconnect(east.init_data)
    assert left(world, 2) == 60
    for _ in range(3):
        await east.pull_the_plug()
        east = await world.reconnect(east.init_data)
        assert east.clock["left"] == 70
    await east.play("beat 6S 7S")
    await north.play("attack 7H")
    await east.pull_the_plug()
    await world.settle()
    assert left(world, 2) == 70


async def test_one_whom_the_chat_cannot_reach_gains_no_time_by_hiding(world, still):
    north, east = await open_apps(world, [world.person("North"), world.person("East")])
    await north.do("quick")
    await east.do("quick")
    leader, other = sorted((north, east), key=lambda page: page["duty"] != "lead")
    await other.show(False)
    await leader.play(leader.idea())
    await world.wait(80, step=41)
    assert (leader["result"]["ending"], leader["result"]["fool"]) == ("timed-out", other["seat"])


async def test_a_restart_gives_a_full_turn_and_a_long_one_waits_for_everybody(world, still):
    pages = await open_apps(world, await world.game(PAIR))
    await world.wait(55, step=41)
    await world.restart(after=100)
    assert [await page.closed() for page in pages] == [1012, 1012]
    north, east = [await world.reconnect(page.init_data) for page in pages]
    assert north.clock == {"left": 60, "total": 60, "running": True}
    await world.restart(after=300)
    north, east = [await world.reconnect(page.init_data) for page in pages]
    await north.do("here")
    await world.wait(100)
    assert (north["paused"] > 0, north["present"], east["present"]) == (True, True, False)
    await east.do("here")
    assert (north["paused"], north.clock["left"]) == (None, 60)


@noticing_outages
async def test_a_server_that_stood_still_takes_nothing_from_a_turn(world, still):
    north, _ = await open_apps(world, await world.game(PAIR))
    await world.wait(45, step=15)
    before = left(world, 1)
    await world.wait(100)
    await world.wait(3)
    assert not north["over"]
    assert left(world, 1) == pytest.approx(before - 3, abs=0.1)
    assert north.clock["running"]


@noticing_outages
async def test_app_players_play_on_and_are_timed_while_only_telegram_is_down(world, still):
    north, east = await open_apps(world, await world.game(PAIR))
    await telegram_goes_down(world)
    await north.play("attack 6S")
    await east.play("beat 6S 7S")
    await north.play("attack 7H")
    for _ in range(5):
        await east.send("touch")
        await world.wait(15)
    assert (north["result"]["ending"], north["result"]["fool"]) == ("timed-out", 2)


@noticing_outages
async def test_a_long_outage_of_telegram_does_not_pause_a_table_of_app_players(world, still):
    north, east = await open_apps(world, await world.gather())
    await north.do("open")
    await north.do("computer", level="easy")
    await east.do("join", token=north["token"], terms=north["terms"])
    await north.do("start")
    world.core.tables.watermark.outages.tell(Outage(world.clocks.steady() - 1000, seconds=1000))
    await world.settle()
    assert north["paused"] is None


@noticing_outages
async def test_while_telegram_is_down_a_keyboard_player_is_waited_for_and_may_come_over(
    world, still
):
    people = await world.game(PAIR)
    east = await world.open_app(people[1])
    await telegram_goes_down(world)
    await world.wait(100, step=25)
    north = await world.open_app(people[0])
    await world.wait(4)
    assert 50 < left(world, 1) < 60
    await north.play("attack 6S")
    assert east["duty"] == "defend"


async def test_a_frame_that_we_fail_to_make_stops_its_players_clock(world, still, monkeypatch):
    north, _ = await world.game(PAIR)
    page = await world.open_app(north)
    world.expects_errors = True
    monkeypatch.setattr("bot.miniapp.screens.game_of", lambda *_: 1 / 0)
    await page.send("refresh", id=1)
    assert await page.closed() == 1011
    await world.wait(1)
    assert left(world, 1) == pytest.approx(60, abs=0.1)
    await world.wait(2)
    assert clock(world, 1).since, "the chat has taken over"


async def test_a_socket_that_stays_silent_is_closed(world, still):
    page = await world.open_app(world.person("North"))
    page.go_silent()
    await world.wait(34, step=2)
    assert not page.close_code
    await world.wait(3)
    assert await page.closed() == 1001


async def test_a_socket_whose_move_we_are_slow_to_store_is_not_taken_for_dead(world, still):
    north, _ = await open_apps(world, await world.game(PAIR))
    mini_app, (table,) = world.app.mini_app, world.core.tables.store.games
    session = world.sessions[0]
    async with world.core.tables.store.hold(table.id):
        await north.send("move", id=99, seq=north["seq"], move="attack 6S")
        while not session.visitor.acting.locked():  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        world.skipped_seconds += 6
        await mini_app.own_gateway.sweep()
        await asyncio.sleep(0)
        world.skipped_seconds += 31
        await mini_app.own_gateway.sweep()
    await world.settle()
    assert (north.close_code, north.table) == (None, [("6S", None)])


async def test_one_entrant_out_of_reach_calls_no_tournament_off(world):
    world.expects_refusals = True
    people = await cups.open_cup(world, 2)
    await cups.start(world)
    await cups.show_up(people)
    world.telegram.block(next(person for person in people if person.idea()).user)
    await world.restart()
    await world.wait(12 * 60, step=30)
    assert world.sql("SELECT stage FROM events") == [("finished",)]
