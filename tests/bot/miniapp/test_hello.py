"""What the page adds to its hello: its version, whether it was just opened, and its time zone."""

from zoneinfo import ZoneInfo

import pytest

from tests.bot.miniapp.steps import token_in, with_the_app
from tests.bot.story.people import showing

pytestmark = with_the_app


async def greet(world, init_data, **fields):
    page = await world.connect()
    await page.send("hello", init_data=init_data, **fields)
    await page.until(lambda: page.frames or page.close_code)
    await world.settle()
    return page


async def link_for_a_guest(world, suffix=""):
    north, east = await world.gather()
    await world.seat([north])
    token = token_in(showing(world.group, "Join"))
    return world.telegram.init_data(east.user, token + suffix, world.clocks.now())


@pytest.mark.parametrize("restart", [False, True])
async def test_a_second_tap_on_a_link_seats_one_again_but_a_reconnection_does_not(world, restart):
    launch = await link_for_a_guest(world)
    page = await greet(world, launch, fresh=True)
    await page.do("leave")
    if restart:
        await world.restart(after=2)
    assert (await greet(world, launch, fresh=False))["type"] == "home"
    assert (await greet(world, launch, fresh=True))["type"] == "lobby"


async def test_a_reconnection_that_the_bot_has_forgotten_seats_nobody(world):
    page = await greet(world, await link_for_a_guest(world), fresh=False)
    assert (page["type"], page["alert"]) == ("home", None)


async def test_a_link_that_an_expired_page_has_renewed_leads_to_the_same_table(world):
    page = await greet(world, await link_for_a_guest(world, "_again_1767225600000"), fresh=True)
    assert [player["name"] for player in page["players"]] == ["North", "East"]


async def test_a_page_of_another_version_is_sent_nothing_and_seats_nobody(world):
    page = await greet(world, await link_for_a_guest(world), fresh=True, version="older")
    assert (page.close_code, page.frames) == (4426, [])
    assert "East" not in showing(world.group, "Join").text


@pytest.mark.parametrize(
    ("name", "zone"),
    [("Asia/Almaty", ZoneInfo("Asia/Almaty")), ("../../etc/passwd", None), ("\0", None)],
)
async def test_the_devices_time_zone_is_kept_if_it_is_one(world, name, zone):
    north = world.person("North")
    page = await greet(world, world.telegram.init_data(north.user), time_zone=name)
    assert page["type"] == "home"
    assert await world.core.time_zones.of(world.player_id(north.user.id)) == zone
