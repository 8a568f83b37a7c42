"""The app's players learn of waits as the chat's do."""

from tests.bot.miniapp.steps import open_apps, with_the_app

pytestmark = with_the_app


def alerts(page):
    return [frame["alert"] for frame in page.frames if frame.get("alert")]


async def test_a_result_shows_the_call_for_a_rematch_and_going_home_declines_it(world):
    north, east = await open_apps(world, await world.game())
    await east.play("resign")
    await north.do("rematch")
    assert east["result"]["call"] == "North is waiting for a rematch."
    await east.do("home")
    assert alerts(north) == ["East does not want to play now. There is no rematch."]
    assert north["type"] == "home"


async def test_a_groups_lobby_has_the_bell_and_says_why_it_is_gone(world):
    people = await world.gather()
    await world.seat(people)
    page = await world.open_app(people[1])
    assert page["subscribed"] is False
    await page.do("bell")
    assert page["subscribed"] is True
    await people[0].tap("Manage", world.group)
    await people[0].tap("Remove East", world.group)
    assert alerts(page) == ["You were removed from the lobby."]
