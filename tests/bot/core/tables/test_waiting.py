"""Whenever a wait ends, those who waited are told why."""

from unittest.mock import patch

import pytest

from bot.core.refusals import Reason
from tests.bot.core.shortcuts import refused
from tests.bot.core.tables.steps import rematch


def reasons(bench, person):
    return [n["why"] for chat, n in bench.notices if chat == person.chat and "why" in n]


@pytest.mark.parametrize("why", ["idle", "closed", "removed", "not-ready", "called-away"])
async def test_one_who_loses_a_seat_is_told_why(bench, why):
    north, east, south = await bench.people(3)
    lobby, tables = await bench.lobby([north, east]), bench.tables
    await tables.lobbies.join(south, lobby.token, terms=0)
    await tables.lobbies.start(north, lobby.id)
    await {
        "idle": lambda: bench.wait(901),
        "closed": lambda: tables.hosting.close(north, lobby.id),
        "removed": lambda: tables.hosting.remove(north, lobby.id, south.id),
        "not-ready": lambda: tables.hosting.start_without_the_absent(north, lobby.id),
        "called-away": lambda: tables.lobbies.turn_out(south.id),
    }[why]()
    assert not tables.store.of_player(south.id)
    assert reasons(bench, south) == [why]
    assert reasons(bench, north) == [why] * (why == "idle")


async def test_a_rematch_ends_when_the_opponent_sits_down_elsewhere(bench):
    north, east = await bench.game("6S | 7S")
    await bench.move(east, "resign")
    first = bench.table_id
    await rematch(bench, north)
    await bench.tables.matchmaking.quick(east)
    await bench.restart()
    assert reasons(bench, north) == ["elsewhere"]
    assert not bench.tables.store.of_player(north.id)
    with refused(Reason.NOBODY_FOR_A_REMATCH):
        await bench.tables.rematches.call(north, first)


async def test_the_others_need_not_wait_for_one_who_has_left_a_rematch(bench):
    north, east, south = await bench.game("6S | 7S | 8S")
    await bench.move(south, "resign")
    await rematch(bench, north, south)
    await bench.tables.lobbies.leave(south, bench.table_id)
    await bench.restart()
    assert reasons(bench, north) == ["declined"]
    lobby = bench.tables.store.lobby_of(north.id)
    await bench.tables.lobbies.join(east, lobby.token, lobby.setup.fingerprint)
    await bench.tables.lobbies.start(east, lobby.id)
    assert bench.tables.store.game_of(north.id).people == [north.id, east.id]


async def test_nobody_can_ring_an_opponent_for_ever(bench):
    north, east = await bench.game("6S | 7S")
    await bench.move(east, "resign")
    for _ in range(3):
        lobby = await bench.tables.rematches.call(north, bench.table_id)
        await bench.tables.lobbies.leave(north, lobby.id)
    with refused(Reason.STALE):
        await bench.tables.rematches.call(north, bench.table_id)


async def test_two_in_separate_quick_lobbies_are_brought_together(bench):
    quick = bench.tables.matchmaking.quick
    await quick(idle := await bench.person("Idle"))
    await bench.wait(200)
    north, east = await bench.people(2)
    assert (await quick(north)).id != (await quick(east)).id
    await bench.wait(21)
    assert reasons(bench, idle) == ["not-ready"]
    assert bench.tables.store.game_of(north.id).seat(east.id)


async def test_quick_lobbies_meet_at_the_lower_stake(bench):
    north, east = await bench.people(2)
    await bench.tables.matchmaking.quick(north)
    with patch.object(bench.core.money.wallets, "top_up", return_value=0):
        await bench.tables.matchmaking.quick(east)
    await bench.wait(1)
    game = bench.tables.store.game_of(north.id)
    assert (set(game.people), game.setup.stake) == ({north.id, east.id}, 0)


@pytest.mark.parametrize("answers", [True, False])
async def test_a_quick_game_waits_for_a_public_tables_host_only_briefly(bench, answers):
    host, guest = await bench.people(2)
    lobby = await bench.tables.matchmaking.open(host, public=True)
    assert (await bench.tables.matchmaking.quick(guest)).id == lobby.id
    if answers:
        await bench.tables.lobbies.ready(host, lobby.id, lobby.setup.fingerprint)
    await bench.wait(20)
    assert bench.tables.store.of_player(host.id).id == lobby.id
    assert bench.tables.store.of_player(guest.id).kind == ("public" if answers else "quick")
    assert bool(bench.tables.store.game_of(guest.id)) == answers
    assert reasons(bench, guest) == ["host-away"] * (not answers)
