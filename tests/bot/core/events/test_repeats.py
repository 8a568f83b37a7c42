from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.core.events.notices import ComeAgain, SeriesEnded
from bot.core.events.repeats import next_start
from bot.core.refusals import Reason, Refused
from engine.scoring.calendar import DAY
from engine.table import Event, EventKind
from engine.table.event import Series
from tests.bot.core.events.steps import announce, register

BERLIN = ZoneInfo("Europe/Berlin")
KINDS = pytest.mark.parametrize("kind", EventKind)


@pytest.mark.parametrize(("days", "hour"), [(7, 20), (1, 2)])
def test_the_hour_holds_through_a_year_of_summer_time(days, hour):
    first = int(datetime(2027, 1, 3, hour, 30, tzinfo=BERLIN).timestamp())
    blank = {"kind": EventKind.NIGHT, "token": "", "group_id": 1, "topic": None, "organiser_id": 1}
    event = Event(**blank, starts_at=first, repeats=days, series=Series("", first, BERLIN.key))
    starts = [first]
    while len(starts) <= 364 // days:
        starts.append(next_start(event, starts[-1]))
    shown = [datetime.fromtimestamp(start, BERLIN) for start in starts]
    assert [(each.date() - shown[0].date()).days for each in shown] == list(range(0, 365, days))
    # On one night of the year there is no half past two.
    assert sum((each.hour, each.minute) != (hour, 30) for each in shown) == (hour == 2)


async def live(bench, kind):
    listed = (await bench.core.events.pages.listed(bench.group, kind)).live
    bench.token = listed[0].event.token if listed else None
    return listed[0].event if listed else None


async def let_it_pass(bench, kind):
    start = (await live(bench, kind)).starts_at
    for left in (DAY - 60, 290, 0, -1900, -1901, -1902):
        await bench.wait(max(start - left - bench.now, 0))


def heard(bench):
    told = []
    bench.core.infra.outbox.watchers.add(lambda player_id, notice: told.append((player_id, notice)))
    return told


@KINDS
async def test_a_series_with_no_game_three_times_stops_and_says_so(bench, kind):
    [admin] = await bench.people(1)
    await announce(bench, admin, kind, repeats=7)
    first = (await live(bench, kind)).starts_at
    for week in range(3):
        assert (await live(bench, kind)).starts_at == first + week * 7 * DAY
        await let_it_pass(bench, kind)
        await bench.restart()
    assert not await live(bench, kind)
    assert [notice["kind"] for _, notice in bench.notices].count(SeriesEnded.kind) == 1


@KINDS
async def test_a_skipped_one_is_no_miss_and_the_series_can_be_ended(bench, kind):
    [admin] = await bench.people(1)
    await announce(bench, admin, kind, repeats=7)
    first = (await live(bench, kind)).starts_at
    for week in range(1, 8):
        await bench.core.events.registry.cancel(admin, bench.token)
        await bench.wait(0)
        assert (await live(bench, kind)).starts_at == first + week * 7 * DAY
    await bench.core.events.tournaments.call_off_misdated()
    await bench.core.events.registry.cancel(admin, bench.token, for_good=True)
    await bench.wait(8 * DAY)
    assert not await live(bench, kind)


@KINDS
async def test_regulars_are_asked_once_each_time_until_they_say_no(bench, kind):
    admin, regular, keen, _stranger = await bench.people(4)
    await announce(bench, admin, kind, repeats=7)
    await register(bench, regular, keen)
    told = heard(bench)

    async def asked_to_the_next(*signing_up):
        await bench.core.events.registry.cancel(admin, bench.token)
        await bench.wait(0)
        start = (await live(bench, kind)).starts_at
        await register(bench, *signing_up)
        told.clear()
        for left in (DAY + 60, DAY - 60, 3600):
            await bench.wait(start - left - bench.now)
        return [player_id for player_id, notice in told if isinstance(notice, ComeAgain)]

    assert await asked_to_the_next(keen) == [regular.id]
    for _skipped in range(3):
        assert await asked_to_the_next() == [regular.id, keen.id]
    await bench.core.events.repeats.stop_asking(regular, bench.token)
    assert await asked_to_the_next() == [keen.id]


async def test_a_group_cannot_have_one_every_day(bench):
    [admin] = await bench.people(1)
    with pytest.raises(Refused) as refusal:
        await announce(bench, admin, repeats=1)
    assert refusal.value.reason is Reason.STALE
