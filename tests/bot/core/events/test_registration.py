"""Organising a tournament, entering it and calling it off."""

import pytest

from bot.core.refusals import Reason, Unreachable
from engine.table import EventKind
from tests.bot.core.events.steps import (
    announce,
    call_off,
    cup,
    open_cup,
    play_through,
    register,
    show_up,
    start,
)
from tests.bot.core.shortcuts import (
    refused,
    set_money,
)


async def test_registering_needs_room_and_the_fee(bench):
    *people, late = await bench.people(5)
    await announce(bench, people[0], most=4)
    await set_money(bench, people[0], 99)
    with refused(Reason.TOO_FEW_CREDITS):
        await register(bench, people[0])
    await set_money(bench, people[0], 100)
    await register(bench, *people)
    with refused(Reason.TOURNAMENT_FULL):
        await register(bench, late)


async def test_in_mid_play_only_an_outsider_calls_it_off_and_the_beaten_get_nothing(bench):
    people, outsider = await open_cup(bench, 5), await bench.person("Admin")
    await start(bench)
    await show_up(bench, people[3:])
    await bench.move(people[4], "resign")
    with refused(Reason.TOO_LATE_TO_CALL_OFF):
        await call_off(bench, people[4])
    await call_off(bench, outsider)
    await bench.move(people[1], "resign")
    assert await bench.credits(*people) == [1000, 1000, 1000, 1100, 900], "only West has played"


async def test_if_nobody_still_in_has_played_calling_off_returns_every_fee(bench):
    people, outsider = await open_cup(bench, 5), await bench.person("Admin")
    await start(bench)
    await bench.move(people[4], "resign")
    await call_off(bench, outsider)
    assert await bench.credits(*people) == [1000] * 5


async def test_nobody_pays_a_fee_whose_cards_could_not_be_sent(bench):
    north, east = await bench.people(2)
    await announce(bench, north)
    with pytest.raises(Unreachable):
        await register(bench, await bench.core.people.players.change(east.id, reachable=False))
    assert await bench.credits(east) == [1000]


async def test_a_draft_is_shown_only_to_those_who_may_organise(bench):
    north, east = await bench.people(2)
    await announce(bench, north)
    events = bench.core.events
    token = (await events.registry.draft(north, EventKind.NIGHT, bench.group)).event.token
    assert (await events.pages.draft(north, token)).group == bench.group
    with refused(Reason.ADMINS_ONLY):
        await events.pages.draft(east, token)
    with refused(Reason.STALE):
        await events.pages.with_token(east, token)
    assert not (await events.pages.listed(bench.group, EventKind.NIGHT)).live


async def test_a_deleted_account_keeps_its_place_in_a_past_bracket(bench):
    people = await open_cup(bench, 3)
    await start(bench)
    await play_through(bench, people)
    before = await cup(bench)
    await bench.core.moderation.accounts.delete(people[0])
    assert await cup(bench) == before
