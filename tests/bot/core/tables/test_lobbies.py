"""Who may sit down and start, and what the deal waits for."""

from bot.core.refusals import Reason
from bot.core.tables.hosting import Editing
from tests.bot.core.tables.steps import (
    NORTH_GOES_OUT,
    hear,
    join,
    north_goes_out,
    refusal,
    start,
    table,
    view,
)
from tests.bot.story.scripts import PAIR


async def unready(bench):
    return [seat.player_id for seat in (await table(bench)).seats if not seat.ready]


async def agree(bench, person):
    hear(bench, person)
    terms = (await table(bench)).setup.fingerprint
    await bench.tables.lobbies.ready(person, bench.table_id, terms)


async def test_the_next_lobby_has_the_last_games_rules(bench):
    north, east = await bench.game(PAIR, "deck=52")
    await bench.move(east, "resign")
    assert (await bench.lobby([north])).setup.rules.deck == 52


async def test_only_the_host_starts_or_edits_and_does_not_start_alone(bench):
    north, east = await bench.people(2)
    lobby = await bench.lobby([north])
    assert await refusal(start(bench, north)) is Reason.TOO_FEW_PLAYERS
    await join(bench, east)
    assert await refusal(start(bench, east)) is Reason.HOST_STARTS
    editing = bench.tables.hosting.edit(east, lobby.id, Editing.SETUP)
    assert await refusal(editing) is Reason.HOST_ONLY


async def test_whoever_was_silent_for_three_minutes_must_say_that_they_are_ready(bench):
    north, east = people = await bench.people(2)
    await bench.lobby(people)
    await bench.wait(181)
    await start(bench, north)
    assert await unready(bench) == [east.id]
    await agree(bench, east)
    assert len((await view(bench, north)).hand) == 6


async def test_rules_that_do_not_fit_the_seated_are_refused(bench):
    people = await bench.people(5)
    lobby = await bench.lobby(people)
    choosing = bench.tables.hosting.change(people[0], lobby.id, ["deck=24"])
    assert await refusal(choosing) is Reason.DECK_TOO_SMALL


async def test_when_the_host_leaves_the_next_player_hosts(bench):
    north, east = people = await bench.people(2)
    lobby = await bench.lobby(people)
    await bench.tables.lobbies.leave(north, lobby.id)
    assert (await table(bench)).host_id == east.id


async def test_a_host_who_removes_themself_has_only_left(bench):
    north, east = people = await bench.people(2)
    lobby = await bench.lobby(people)
    await bench.tables.hosting.remove(north, lobby.id, north.id)
    assert (await table(bench)).host_id == east.id
    await join(bench, north)
    assert (await table(bench)).people == [east.id, north.id]


async def test_a_lobby_untouched_for_a_quarter_of_an_hour_closes(bench):
    await bench.lobby(await bench.people(1))
    await bench.wait(15 * 60 - 1)
    assert (await table(bench)).live
    await bench.wait(1)
    assert not (await table(bench)).live


async def test_seats_are_shuffled_at_the_first_deal(bench):
    people = await bench.people(6)
    await bench.deal(people, options="lead=first")
    joined, seated = [person.id for person in people], (await table(bench)).player_ids
    assert sorted(seated) == joined != seated


async def test_whoever_goes_out_is_free_to_sit_elsewhere(bench):
    north, east, *_ = await bench.game(*NORTH_GOES_OUT)
    await north_goes_out(bench, north, east)
    assert (await bench.lobby([north])).host_id == north.id
    assert bench.tables.snapshots.seated_at(north.id) == bench.table_id
    assert len(bench.tables.store.games) == 1
