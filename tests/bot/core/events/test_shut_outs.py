"""Whoever may no longer play leaves the lists of nights and tournaments at once."""

from unittest.mock import patch

import pytest

from bot.core.moderation.values import Action
from storage.database import StorageFailed
from tests.bot.chat.reading import notices
from tests.bot.core.events import steps as cups
from tests.bot.core.events import test_nights as night_steps
from tests.bot.core.shortcuts import moderate


async def bar(bench, person):
    await bench.tables.hosting.bar(bench.group, person.id, barred=True)


async def expel(bench, person):
    await bench.core.people.groups.set_expelled(bench.group.id, person, expelled=True)


async def ban(bench, person):
    await moderate(bench, Action.BAN_A_WEEK, person.id)


async def sign_up_for_both(bench):
    people = await night_steps.announce(bench, 3)
    await cups.announce(bench, people[0])
    await cups.register(bench, *people)
    await bench.wait(0)
    return people


def lists(bench):
    sql = """SELECT player_id FROM signups JOIN events ON events.id = event_id
             WHERE kind = ? ORDER BY signups.id"""
    return [[row[0] for row in bench.sql(sql, kind)] for kind in ("night", "tournament")]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("shut_out", [bar, expel, ban])
async def test_they_are_struck_off_told_once_and_get_their_fee_back(bench, shut_out, restart):
    north, east, south = await sign_up_for_both(bench)
    await shut_out(bench, east)
    await (bench.restart() if restart else bench.wait(0))
    assert lists(bench) == [[north.id, south.id]] * 2
    assert await bench.credits(north, east) == [900, 1000]
    await bench.wait(3700, step=60)
    assert (await notices(bench, east)).count("I have taken you off the list") == 2
    assert not {"event-soon", "roll-call"} & set(bench.told(east))


async def test_a_failed_write_is_tried_again(bench, caplog):
    north, east, south = await sign_up_for_both(bench)
    await bar(bench, east)
    with patch.object(bench.core.infra.db, "_begin", side_effect=StorageFailed):
        await bench.wait(0)
    caplog.clear()
    await bench.wait(0)
    assert lists(bench) == [[north.id, south.id]] * 2


async def test_a_night_under_way_loses_a_latecomer_but_keeps_its_tables(bench):
    north, east, south = people = await night_steps.announce(bench, 3)
    await night_steps.until(bench, -5)
    await night_steps.answer(bench, north, east)
    await night_steps.until(bench, 0)
    for person in people[1:]:
        await bar(bench, person)
    await bench.wait(0)
    assert lists(bench)[0] == [north.id, east.id]
    assert night_steps.absences(bench, south) == ["silent", "shut-out"]
