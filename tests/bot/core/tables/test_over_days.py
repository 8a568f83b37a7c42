"""Games over days: seats, lobbies, stored deadlines, and all that treats them as any game."""

import asyncio
import shutil
from unittest.mock import Mock
from zoneinfo import ZoneInfo

import pytest

from bot.core.refusals import Reason, Refused
from bot.core.tables.notices import Dismissal
from bot.core.tables.play import Precondition
from bot.core.tables.store import MOST_OVER_DAYS
from engine import Card, Ending
from engine.scoring.calendar import DAY
from engine.table import EventKind, Lobby, Perk, Phase
from engine.table.orders import NEVER
from storage import meta
from storage.copies import copy_database

DAYS, HOUR = "speed=days", 3600
HANDS = "6S 6H 7H 10C JC QC | 7S 8S 8H 9H KC AC"


async def refusal(command):
    with pytest.raises(Refused) as refused:
        await command
    return refused.value.reason


async def stored(bench):
    return await bench.tables.store.get(bench.table_id)


async def moves(bench):
    return [str(move) for move in (await stored(bench)).game.moves]


async def left(bench, person):
    return (await bench.snapshot(person)).seat.clock.left_at(bench.now)


async def open_private(bench, host, *choices):
    bench.tables.hosting._openings._buckets.clear()  # that limit follows real time
    return await bench.tables.matchmaking.open(host, [DAYS, *choices], public=False)


async def test_a_person_has_ten_seats_over_days_beside_a_live_one(bench):
    north, east = await bench.game(HANDS)
    lobbies = [await open_private(bench, north, "stake=0", "seats=2") for _ in range(9)]
    for lobby in lobbies[:5]:
        await bench.tables.lobbies.join(east, lobby.token)
    others = [await open_private(bench, east) for _ in range(2)]
    joins = (bench.tables.lobbies.join(north, lobby.token) for lobby in others)
    outcomes = await asyncio.gather(*joins, return_exceptions=True)
    assert [each.reason for each in outcomes if isinstance(each, Refused)] == [
        Reason.TOO_MANY_GAMES
    ]
    assert len(await bench.tables.over_days.of(north)) == MOST_OVER_DAYS
    assert await refusal(open_private(bench, north)) is Reason.TOO_MANY_GAMES
    assert bench.tables.snapshots.seated_at(north.id) == bench.table_id


async def test_they_make_nobody_busy_and_a_quick_game_never_leads_to_one(bench):
    north, east = await bench.game(HANDS, DAYS)
    waiting = await bench.tables.matchmaking.open(east, [DAYS, "seats=2"], public=True)
    assert not bench.tables.store.is_busy(north.id)
    assert (await bench.tables.matchmaking.quick(north)).id != waiting.id
    await bench.tables.lobbies.turn_out(east.id)  # as a match or a night does
    assert len(await bench.tables.over_days.of(east)) == 2
    await bench.tables.lobbies.turn_out(east.id, why=Dismissal.REMOVED)  # as a ban does
    assert len(await bench.tables.over_days.of(east)) == 1


async def test_a_lobby_changes_its_speed_only_if_all_have_such_a_seat_to_spare(bench):
    north, east = await bench.people(2)
    lobby, change = await bench.lobby([north, east], "cheating=on"), bench.tables.hosting.change
    await change(north, lobby.id, [DAYS])
    assert not (await stored(bench)).setup.rules.cheating
    assert await refusal(change(north, lobby.id, ["cheating=on"])) is Reason.NO_CHEATING_OVER_DAYS
    live = await bench.tables.matchmaking.quick(east)
    assert await refusal(change(north, lobby.id, ["speed=fast"])) is Reason.NO_SEAT_TO_SPARE
    await bench.tables.lobbies.leave(east, live.id)
    await change(north, lobby.id, ["speed=fast"])
    await bench.restart()
    assert bench.tables.snapshots.seated_at(east.id) == lobby.id
    assert await bench.tables.over_days.of(east) == []


async def test_a_lobby_waits_for_days_and_deals_itself_when_full_with_no_new_ready(bench):
    north, east, south = await bench.people(3)
    lobby = await bench.lobby([north], f"{DAYS} seats=3")
    for guest in (east, south):
        await bench.wait(3 * DAY - 1)
        assert await bench.credits(north) == [1000]
        await bench.tables.lobbies.join(guest, lobby.token)
    assert not isinstance(await stored(bench), Lobby)
    assert await bench.credits(north, east, south) == [900] * 3

    unwanted = await open_private(bench, north)
    await bench.wait(3 * DAY + 1)
    assert not (await bench.tables.store.get(unwanted.id)).live


async def test_a_groups_next_game_is_live_and_does_not_land_in_a_lobby_over_days(bench):
    north, east = await bench.game(HANDS, DAYS)
    slow = await bench.lobby([north], DAYS)
    live = await bench.lobby([east])
    assert (live.id != slow.id, live.over_days) == (True, False)


async def test_whoever_lets_the_day_run_out_is_the_fool_and_the_stakes_are_settled(bench):
    north, east = await bench.game(HANDS, DAYS)
    await bench.wait(DAY - 1, step=HOUR)
    assert (await stored(bench)).live
    await bench.wait(1)
    assert (await stored(bench)).game.result.ending is Ending.TIMED_OUT
    assert await bench.credits(north, east) == [900, 1100]
    assert (bench.told(north), bench.sql("SELECT * FROM tables WHERE due_at")) == (
        ["day-ran-out"],
        [],
    )


async def test_a_restart_neither_resets_a_deadline_nor_counts_its_downtime_or_loads_the_game(bench):
    north, _ = await bench.game(HANDS, DAYS)
    await bench.wait(10 * HOUR)
    for downtime in (0, 5 * DAY, -400 * DAY):  # the last is a wrong date
        await bench.restart(after=downtime)
        assert not bench.tables.store.live
        assert await left(bench, north) == pytest.approx(14 * HOUR)
    await bench.wait(14 * HOUR, step=HOUR)
    assert not (await stored(bench)).live


async def test_the_time_for_which_the_app_was_down_is_added_back(bench):
    north, _ = await bench.game(HANDS, DAYS)
    await bench.wait(10 * HOUR)
    bench.tables.contacts.app_was_down(3 * HOUR)
    assert await left(bench, north) == pytest.approx(17 * HOUR)


async def test_a_clock_stands_for_as_long_as_its_hand_cannot_be_sent(bench):
    north, east = await bench.game(HANDS, DAYS)
    bench.cut_off.add(east.id)
    await bench.move(north, "attack 6S")
    await bench.wait(3 * DAY, step=DAY / 2)
    bench.cut_off.clear()
    await bench.wait(0)
    assert await left(bench, east) == DAY


@pytest.mark.parametrize(("zone", "hours"), [("Europe/London", 20), ("America/New_York", 14)])
async def test_a_reminder_comes_with_four_hours_left_or_on_the_evening_before(bench, zone, hours):
    """It is noon UTC, so four hours before the end it is 08:00 in London, and 03:00 in New York."""
    north, east = await bench.people(2)
    await bench.core.time_zones.choose(north.id, ZoneInfo(zone))
    await bench.deal([north, east], HANDS, DAYS)
    await bench.wait(hours * HOUR - 1)
    assert not (await bench.snapshot(north)).seat.clock.warned
    await bench.wait(1)
    assert (await bench.snapshot(north)).seat.clock.warned
    assert await left(bench, north) == (24 - hours) * HOUR


async def test_a_throw_in_waits_eight_hours_and_the_reserve_is_a_day_and_nothing_is_undone(bench):
    north, east = await bench.game(HANDS, DAYS)
    await bench.move(north, "attack 6S")
    assert await refusal(bench.tables.perks.use(north, bench.table_id, 1, Perk.UNDO))
    await bench.move(east, "beat 6S 7S")
    await bench.wait(8 * HOUR - 1)
    assert len(await moves(bench)) == 2
    await bench.wait(1)
    await bench.tables.play.use_reserve(east, bench.table_id, Precondition())
    assert ((await moves(bench))[2:], await left(bench, east)) == (["1 pass"], 2 * DAY)


async def test_orders_are_kept_carried_out_after_a_pause_and_shown_to_nobody_else(bench):
    north, east = await bench.game(HANDS, DAYS)
    await bench.tables.over_days.throw_in_up_to(north, bench.table_id, 6)
    await bench.move(north, "attack 6S")
    await bench.tables.over_days.name_card(north, bench.table_id, 1, Card.parse("7H"), on=True)
    await bench.move(east, "beat 6S 7S")
    assert len(await moves(bench)) == 2
    assert (await bench.snapshot(east)).table.seats[0].orders.up_to is None
    await bench.restart(after=HOUR)
    for answer in ("beat 6H 8H", "beat 7H 9H"):
        await bench.wait(4)
        await bench.move(east, answer)
    await bench.wait(4)
    assert (await moves(bench))[2::2] == ["1 attack 6H", "1 attack 7H", "1 pass"]


async def test_an_order_acts_on_a_move_that_waits_and_taking_it_back_earns_no_new_clock(bench):
    north, east = await bench.game(HANDS, DAYS)
    await bench.move(north, "attack 6S")
    await bench.move(east, "take")
    await bench.tables.over_days.throw_in_up_to(north, bench.table_id, NEVER)
    too_late = bench.tables.over_days.throw_in_up_to(north, bench.table_id, None)
    assert await refusal(too_late) is Reason.TABLE_CHANGED
    await bench.wait(4)
    assert (await moves(bench))[2:] == ["1 pass"]


async def test_a_forced_move_is_made_while_deadlines_stand(bench):
    north, _ = await bench.game("AS 6H 7H 10C JC QC | 7S 8S 8H 9H 9S 10H", DAYS)
    await bench.move(north, "attack AS")
    for _ in range(4):
        bench.tables.contacts.app_was_down(1)
        await bench.wait(1)
    assert (await moves(bench))[:2] == ["1 attack AS", "2 take"]


async def test_the_time_in_which_nothing_can_be_stored_is_added_back(bench, monkeypatch):
    north, _ = await bench.game(HANDS, DAYS)
    with monkeypatch.context() as failing:
        failing.setattr(meta, "set_uptime", Mock(side_effect=OSError("full")))
        for _ in range(4):
            with pytest.raises(OSError, match="full"):
                await bench.wait(HOUR)
    assert round(await left(bench, north) / HOUR) == 23


async def test_a_live_game_takes_no_orders(bench):
    north, _ = await bench.game(HANDS)
    order = bench.tables.over_days.throw_in_up_to(north, bench.table_id, NEVER)
    assert await refusal(order) is Reason.STALE


async def test_the_list_has_my_moves_first_and_the_most_urgent_at_the_top(bench):
    north, east = await bench.people(2)
    ids = []
    for people in ([east, north], [north, east], [north, east]):
        bench.tables.hosting._openings._buckets.clear()
        await bench.deal(people, HANDS, f"{DAYS} stake=0")
        ids.append(bench.table_id)
        await bench.wait(HOUR)
    listed = await bench.tables.over_days.of(north)
    assert [(game.snapshot.table.id, game.to_move, game.left) for game in listed] == [
        (ids[1], True, 22 * HOUR),
        (ids[2], True, 23 * HOUR),
        (ids[0], False, 21 * HOUR),
    ]
    assert (await bench.tables.snapshots.of(ids[0], north.id)).waiting == tuple(ids[1:])


async def test_a_player_is_neither_deleted_nor_topped_up_while_a_game_holds_their_stake(bench):
    north, _ = await bench.game(HANDS, f"{DAYS} stake=1000")
    await bench.restart()
    assert await refusal(bench.core.moderation.accounts.delete(north)) is Reason.STILL_PLAYING
    assert await bench.core.money.wallets.top_up(north.id) == 0
    await bench.move(north, "resign")
    await bench.core.moderation.accounts.delete(north)


@pytest.mark.parametrize("stake", [0, 100])
async def test_a_restore_stops_a_game_for_a_stake_and_gives_any_other_a_new_day(bench, stake):
    north, _ = await bench.game(HANDS, f"{DAYS} stake={stake}")
    await bench.wait(10 * HOUR)
    await bench.__aexit__()
    copy_database(bench.path, copy := bench.path.with_suffix(".copy"))
    shutil.move(copy, bench.path)
    await bench.__aenter__()
    if stake:
        assert ((await stored(bench)).phase, await bench.credits(north)) == (Phase.STOPPED, [1000])
    else:
        assert await left(bench, north) == DAY


async def test_a_game_that_cannot_be_read_holds_up_no_other(bench):
    north, east = await bench.game(HANDS, DAYS)
    broken = bench.table_id
    await bench.wait(60)
    await bench.deal([north, east], HANDS, DAYS)
    await bench.restart()
    bench.sql("UPDATE games SET lead = 9 WHERE table_id = ?", broken)
    bench.tables.store._cached.clear()
    bench.now += 21 * HOUR
    bench.tables.watermark.confirm()
    with pytest.raises(ValueError, match=r"seat|lead"):
        await bench.tables.deadlines.sweep_dormant()
    await bench.tables.deadlines.sweep_dormant()
    assert (await bench.snapshot(north)).seat.clock.warned
    bench.sql("UPDATE games SET lead = 1 WHERE table_id = ?", broken)


@pytest.mark.parametrize("kind", EventKind)
async def test_an_event_is_never_played_over_days(bench, kind):
    (north,) = await bench.people(1)
    await bench.lobby([north])
    bench.roles.admins.add(north.id)
    await bench.core.moderation.group_settings.set_default_rule(north, bench.group.id, DAYS)
    registry, group = bench.core.events.registry, await bench.core.people.groups.get(bench.group.id)
    draft = (await registry.draft(north, kind, group)).event
    assert not draft.setup.over_days
    assert await refusal(registry.choose(north, draft.token, "speed", "days")) is Reason.STALE
