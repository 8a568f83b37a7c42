"""Organising a tournament, entering it and calling it off."""

from bot.core.refusals import Reason
from tests.bot.core.shortcuts import (
    refused,
    set_money,
)
from tests.bot.core.tournaments.steps import (
    announce,
    call_off,
    open_cup,
    register,
    show_up,
    start,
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
