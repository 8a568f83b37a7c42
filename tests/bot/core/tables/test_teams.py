"""Sides, presets and rematches of team games."""

import pytest

from bot.core.refusals import Reason
from bot.core.tables.choices import with_choices
from engine.ai import Level
from engine.table import Setup
from tests.bot.core.events.steps import announce
from tests.bot.core.shortcuts import refused
from tests.bot.core.tables.steps import (
    against_computers,
    join,
    play_out,
    refusal,
    rematch,
    start,
    table,
    view,
)


async def names(bench):
    """In the order of the seats."""
    snapshot = await bench.snapshot()
    return [seat.computer or snapshot.players[seat.player_id].name for seat in snapshot.table.seats]


async def take_side(bench, person, side):
    await bench.tables.lobbies.take_side(person, bench.table_id, side)


async def add_computers(bench, host, *levels):
    for level in levels:
        await bench.tables.hosting.add_computer(host, bench.table_id, level)


@pytest.mark.parametrize(
    ("before", "choices", "after"),
    [
        ("deck=24 cheating=on stake=250 seats=4", "preset=pairs", "teams=on stake=250 seats=4"),
        ("", "deck=24 preset=pairs", "deck=24 teams=on"),
        ("seats=3", "preset=pairs", "teams=on"),
        ("", "show=on", "transfer=on show=on"),
        ("transfer=on show=on", "transfer=off", ""),
    ],
)
def test_a_choice_brings_along_what_it_needs(before, choices, after):
    assert with_choices(Setup.parse(before), choices.split()) == Setup.parse(after)


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ("teams=on seats=5", Reason.TEAM_SIZES),
        ("seats=2 preset=pairs", Reason.TEAM_SIZES),
        ("seats=6 deck=24", Reason.DECK_TOO_SMALL),
        ("preset=poker", Reason.BAD_OPTION),
    ],
)
def test_an_impossible_choice_is_refused_with_its_reason(choices, reason):
    with refused(reason):
        with_choices(Setup(), choices.split())


async def test_five_who_are_seated_cannot_take_the_small_deck(bench):
    people = await bench.people(5)
    await bench.lobby(people)
    with refused(Reason.DECK_TOO_SMALL):
        await bench.tables.hosting.change(people[0], bench.table_id, ["deck=24"])


async def test_start_says_what_is_missing_and_then_seats_the_sides_in_turn(bench):
    north, east, south, west = await bench.people(4)
    await bench.lobby([north, east, south], "teams=on")
    assert await refusal(start(bench, north)) is Reason.TEAMS_SHORT
    await take_side(bench, east, 1)
    assert await refusal(start(bench, north)) is Reason.SIDES_UNEVEN
    await join(bench, west)
    assert await refusal(start(bench, north)) is Reason.SIDES_UNEVEN
    await take_side(bench, south, 2)
    await bench.restart()
    await start(bench, north)
    assert await names(bench) == ["North", "South", "East", "West"]


async def test_only_the_host_shuffles_and_any_two_may_become_partners(bench):
    north, east, *_ = people = await bench.people(4)
    await bench.lobby(people, "teams=on")
    hosting, partners = bench.tables.hosting, set()
    assert await refusal(hosting.shuffle_sides(east, bench.table_id)) is Reason.HOST_ONLY
    for _ in range(20):
        await hosting.shuffle_sides(north, bench.table_id)
        lobby = await table(bench)
        assert lobby.can_deal
        partners |= {seat.player_id for seat in lobby.on_side(lobby.seat(north.id).side)}
    assert partners == {person.id for person in people}


async def test_a_computer_trades_places_with_one_who_wants_its_side(bench):
    north, east = await bench.people(2)
    await bench.lobby([north, east], "teams=on stake=0")
    await add_computers(bench, north, Level.EASY, Level.NORMAL)
    await take_side(bench, east, 1)
    await start(bench, north)
    assert await names(bench) == ["North", Level.EASY, "East", Level.NORMAL]


async def test_one_person_plays_a_whole_game_with_a_computer_as_partner(bench):
    [north] = await bench.people(1)
    assert await refusal(against_computers(bench, north, count=4, teams=True)) is Reason.TEAM_SIZES
    await against_computers(bench, north, count=3, teams=True, deck=24)
    await play_out(bench, north)
    assert (await view(bench)).result.losers in ((1, 3), (2, 4), ())


async def test_a_rematch_keeps_the_teams_and_scores_by_team(bench):
    north, east, south, west = people = await bench.people(4)
    await bench.deal(people, options="teams=on lead=under")
    for quitter in (east, west):
        await bench.move(quitter, "resign")
        await rematch(bench, west, south, east, north)
        assert await names(bench) == ["North", "East", "South", "West"]
        assert (await view(bench)).defender == people.index(quitter) + 1
    await bench.move(north, "resign")
    assert (await bench.core.standings.archive.summary(bench.table_id)).team_score == (2, 1)


async def test_after_one_has_changed_sides_the_rest_of_a_rematch_fill_the_gaps(bench):
    north, east, south, west = people = await bench.people(4)
    await bench.deal(people, options="teams=on")
    await bench.move(east, "resign")
    await rematch(bench, east)
    await take_side(bench, east, 1)
    for person in (north, south, west):
        await join(bench, person)
    assert await names(bench) == ["North", "South", "East", "West"]
    await bench.move(east, "resign")
    assert (await bench.core.standings.archive.summary(bench.table_id)).team_score == (0, 1)


async def test_a_quick_team_game_waits_for_four_who_want_one(bench):
    *four, fifth = await bench.people(5)
    quick = bench.tables.matchmaking.quick
    bench.table_id = (await quick(four[0], teams=True)).id
    assert (await quick(fifth)).id != bench.table_id
    assert await refusal(take_side(bench, four[0], 2)) is Reason.STALE
    for person in four[1:]:
        await quick(person, teams=True)
    assert (await view(bench)).rules.teams
    assert await names(bench) == ["North", "East", "South", "West"]


async def test_a_tournament_cannot_have_teams(bench):
    [north] = await bench.people(1)
    assert await refusal(announce(bench, north, teams="on")) is Reason.ONE_AGAINST_ONE
