"""Setting a start through the whole bot, from Saturday, 20 March 2027, 12:00 UTC."""

import subprocess
import sys
import threading
from datetime import UTC, datetime
from unittest.mock import patch

import pytest

from bot.chat.events.starts import typed
from tests.bot.story.people import from_bot, labels, showing

MARCH = datetime(2027, 3, 20, 12, 0, 10, tzinfo=UTC).timestamp()


async def admin_in(world, language):
    await world.restart(after=MARCH - world.clocks.now())
    return (await world.gather(1, language))[0]


def start_of(world, kind="night"):
    [(at,)] = world.sql("SELECT starts_at FROM events WHERE kind = ?", kind)
    return f"{datetime.fromtimestamp(at, UTC):%d.%m %H:%M}"


def offered(world):
    return [label for row in labels(from_bot(world.group)[-1]) for label in row]


async def test_a_city_chosen_by_taps_in_march_puts_an_april_night_right(world):
    admin = await admin_in(world, "de")
    await admin.say("/night 2. April um 20 Uhr", world.group)
    await admin.tap("13:00", world.group)
    assert offered(world)[0] == "Berlin"
    assert "Lagos" in offered(world)  # which has no summer time
    await admin.tap("Berlin", world.group)
    assert start_of(world) == "02.04 18:00"

    await admin.say("/tournament morgen um 20:00", world.group)
    assert start_of(world, "tournament") == "21.03 19:00"


async def test_the_hours_on_offer_follow_the_clocks_across_their_change(world):
    admin = await admin_in(world, "en")
    await world.wait(2 * 86_400)
    await admin.say("/night Europe/Berlin", world.group)
    assert "Time zone: Europe/Berlin" in world.last
    for label in ("Sun 28", "20:00"):
        await admin.tap(label, world.group)
    assert start_of(world) == "28.03 18:00"


async def test_a_zone_that_the_device_reported_needs_no_question(world):
    admin = await admin_in(world, "pt-br")
    await world.core.time_zones.report(world.player_id(admin.user.id), "America/Sao_Paulo")
    await admin.say("/night 20h", world.group)
    assert start_of(world) == "20.03 23:00"


@pytest.mark.parametrize("kind", ["night", "tournament"])
async def test_an_hour_that_may_be_morning_or_evening_is_asked_about(world, kind):
    admin = await admin_in(world, "en")
    await admin.say(f"/{kind} fri 7:30", world.group)
    for label in ("12:00", "London"):
        await admin.tap(label, world.group)
    assert offered(world) == ["Fri 26 Mar, 07:30", "Fri 26 Mar, 19:30", "Another time"]
    await admin.tap("19:30", world.group)
    assert start_of(world, kind) == "26.03 19:30"

    await admin.say(f"/{kind} today 7:30", world.group)  # the morning has passed
    assert start_of(world, kind) == "20.03 19:30"


async def test_a_date_is_not_turned_round_unasked_because_it_is_too_far_ahead(world):
    admin = await admin_in(world, "en")
    await admin.say("/night 4/5 20:00 UTC", world.group)
    assert offered(world) == ["Mon 5 Apr, 20:00", "Another time"]


@pytest.mark.parametrize("text", ["soonish Tokyo", "today 09:00 Tokyo", "8pm " * 500])
async def test_a_refused_start_leaves_the_draft_and_the_zone(world, text):
    admin = await admin_in(world, "en")
    await admin.say("/night 20:00 UTC+3", world.group)
    await admin.say(f"/night {text}", world.group)
    assert "start" in world.last
    assert start_of(world) == "20.03 17:00"
    assert world.sql("SELECT zone FROM time_zones") == [("UTC+03:00",)]


async def test_only_an_admin_picks_and_only_what_exists(world):
    north, east = await world.gather()
    await north.say("/night 20:00", world.group)
    [(token,)], menu = world.sql("SELECT token FROM events"), showing(world.group, "Back")
    assert "admins" in await east.send(f"city:{token}:Europe/Berlin", menu)
    for forged in (f"city:{token}:../x", f"when:{token}:cities:{10**20}"):
        assert "no longer works" in await north.send(forged, menu)
    assert not world.sql("SELECT * FROM time_zones")


async def test_the_library_runs_off_the_event_loop(world):
    admin, threads = await admin_in(world, "en"), []
    with patch.object(typed, "read_delay", lambda *_: threads.append(threading.current_thread())):
        await admin.say("/night 45m", world.group)
    assert threads
    assert threading.current_thread() not in threads


@pytest.mark.slow
def test_the_bot_starts_without_the_library():
    script = "import sys, bot.app; print('dateparser' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
