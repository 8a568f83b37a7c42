"""Whom a quick game brings together."""

import asyncio
from collections import Counter


async def test_fifty_who_ask_at_once_are_each_seated_once(bench):
    people = [await bench.person(f"P{n}") for n in range(50)]
    await asyncio.gather(*map(bench.tables.matchmaking.quick, people))
    assert all(bench.tables.store.game_of(person.id) for person in people)
    seats = bench.sql("SELECT table_id, player_id FROM seats")
    assert len({player for _, player in seats}) == len(seats) == 50
    assert set(Counter(table for table, _ in seats).values()) == {2}


async def test_a_quick_game_does_not_pick_a_high_stake(bench):
    north, east = await bench.people(2)
    lobby = await bench.tables.matchmaking.open(north, public=True)
    await bench.tables.hosting.change(north, lobby.id, ["stake=500"])
    assert (await bench.tables.matchmaking.quick(east)).player_ids == [east.id]


async def test_a_quick_game_waits_for_nobody_who_has_walked_away(bench):
    matchmaking = bench.tables.matchmaking
    await matchmaking.open(await bench.person("Host"), public=True)
    await bench.wait(200)
    await matchmaking.quick(absent := await bench.person("Absent"))
    await bench.wait(200)
    north, east = await bench.people(2)
    assert not (await matchmaking.quick(north)).seat(absent.id).ready
    await bench.wait(21)
    await matchmaking.quick(east)
    assert bench.tables.store.game_of(east.id).seat(north.id)
