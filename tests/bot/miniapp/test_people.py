"""Faces, cards and friends in the Mini App."""

from io import BytesIO

import pytest
from PIL import Image

from bot.core.social.friends import ASKS_AN_HOUR
from tests.bot.miniapp.steps import open_apps, with_the_app
from tests.bot.miniapp.town import befriend, handle_of, photo, play
from tests.bot.story.scripts import PAIR

pytestmark = with_the_app


async def face_of(world, person):
    """The status, and the size of the picture."""
    async with world.http.get(f"{world.app_url}faces/{person['handle']}/any") as response:
        return response.status, response.ok and Image.open(BytesIO(await response.read())).size


async def two_with_a_photo(world):
    north, east = await world.gather()
    east.user.photo = photo(0.5)
    await world.deal([north, east], PAIR)
    return await open_apps(world, [north, east])


async def test_a_photo_is_fetched_once_kept_small_and_served_from_our_address(world):
    north, _ = await two_with_a_photo(world)
    await world.wait(5, step=1)
    bare, pictured = north["seats"]
    assert (bool(bare["face"]), await face_of(world, bare)) == (False, (404, False))
    assert (bool(pictured["face"]), await face_of(world, pictured)) == (True, (200, (128, 128)))
    await world.restart()
    await world.reconnect(north.init_data)
    await world.wait(5, step=1)
    assert sum(call.method == "getFile" for call in world.telegram.calls) == 1


@pytest.mark.parametrize("cause", ["its owner hides it", "the name is hidden", "a deletion"])
async def test_a_photo_goes(world, cause):
    north, east = await two_with_a_photo(world)
    await world.wait(5, step=1)
    person = north["seats"][1]
    if cause == "a deletion":
        await east.play("resign")
        await east.send("delete", id=0)
        assert await east.closed() == 4401
    elif cause == "its owner hides it":
        await east.do("prefer", name="face", on=False)
    else:
        player = await world.core.people.players.with_handle(person["handle"])
        await world.core.people.players.change(player.id, name_hidden=True)
    await world.wait(5, step=1)
    assert (north["seats"][1]["face"], await face_of(world, person)) == ("", (404, False))
    assert not world.sql("SELECT * FROM faces WHERE image NOTNULL")


async def test_a_photo_that_is_no_picture_leaves_the_drawn_face(world):
    (north,) = await world.gather(1)
    north.user.photo = b"<svg onload=alert(1)>"
    page = await world.open_app(north)
    await page.look("purse")
    await world.wait(5, step=1)
    assert "getFile" in {call.method for call in world.telegram.calls}
    assert page.shown("purse")["person"]["face"] == ""


async def test_a_card_has_the_whole_name_and_the_score_between_the_two(world):
    long_name = "Александра Константинопольская-Петрова"
    people = await world.gather(["North", long_name])
    north, east = pages = await open_apps(world, people)
    handle = await handle_of(east)
    card = await north.look("card", token=handle)
    assert (card["person"]["name"], card["rivalry"], card["causes"]) == (long_name, None, [])
    await world.deal(people, PAIR)
    await east.play("resign")
    card = north.shown("card")
    assert (card["rivalry"]["ahead"], card["rivalry"]["behind"]) == (1, 0)
    assert (card["record"]["games"], card["record"]["fools"]) == (1, 1)
    assert (await pages[1].look("card", token=handle))["friend"] is None
    assert (await north.query("card", token="0123abc"))["reason"]


async def test_a_result_offers_friendship_and_both_see_it_made(world):
    north, east = await open_apps(world, await world.game(PAIR))
    await east.play("resign")

    def relations():
        rows = (row for page in (north, east) for row in page["result"]["rows"])
        return [row["relation"] for row in rows if row["relation"]]

    await east.look("purse")
    assert relations() == ["stranger", "stranger"]
    for _ in range(2):
        await north.do("befriend", person=north["seats"][1]["handle"])
    assert (relations(), east.shown("purse")["requests"]) == (["asked", "asking"], 1)
    await east.do("befriend", person=east["seats"][0]["handle"])
    assert (relations(), east.shown("purse")["requests"]) == (["friend", "friend"], 0)


async def test_a_friend_is_seen_at_play_and_is_invited_without_the_chat(world):
    north, east = await open_apps(world, [world.person("North"), world.person("East")])
    await befriend(north, east)
    assert [friend["activity"] for friend in await north.look("friends_about")] == ["online"]
    await east.look("games")
    await north.do("invite", person=await handle_of(east))
    (table,) = east.shown("games")["invitations"]
    await east.do("join", token=table["token"], terms=table["terms"])
    assert (len(north["players"]), east.shown("games")["invitations"]) == (2, [])
    await north.do("start")
    assert north.shown("friends_about")[0]["activity"] == "playing"
    await east.do("unfriend", person=await handle_of(north))
    assert north.shown("friends_about") == []


async def test_requests_to_strangers_are_limited(world, monkeypatch, still):
    monkeypatch.setattr("bot.miniapp.gateway.socket.FRAME_BURST", 1000)
    people = await world.gather([f"Player {n}" for n in range(ASKS_AN_HOUR + 2)])
    page = await world.open_app(people[0])
    handles = world.sql("SELECT handle FROM players WHERE telegram_id ORDER BY id")[1:]
    reasons = [await page.request("befriend", person=handle) for (handle,) in handles]
    assert reasons[:-1] == [None] * ASKS_AN_HOUR
    assert "enough friend requests" in reasons[-1]


async def test_talk_goes_on_at_the_result_until_the_other_has_left(world):
    north, east = await open_apps(world, await world.game(PAIR))
    await east.play("resign")
    await east.do("say", text="well played")
    assert (north["talk"]["said"][-1]["text"], north["talk"]["gone"]) == ("well played", [])
    await east.do("home")
    assert north["talk"]["gone"] == [2]


async def test_a_report_from_a_card_reaches_the_moderators_once(world):
    people = await world.gather(3)
    north, east, south = pages = await open_apps(world, people)
    await play(world, people[:2], pages[:2])
    handle = await handle_of(east)
    causes = [(await page.look("card", token=handle))["causes"] for page in (north, south)]
    assert list(map(len, causes)) == [3, 1]
    assert await south.ask("report", person=handle, cause=causes[0][0]["cause"])
    await south.do("report", person=handle, cause=causes[1][0]["cause"])
    assert "already" in await south.ask("report", person=handle, cause=causes[1][0]["cause"])
    assert len(world.sql("SELECT * FROM reports")) == 1


async def test_each_person_counts_as_online_once_and_until_five_minutes_after_leaving(world):
    north, east = await world.gather()
    watcher, *pages = await open_apps(world, [north, east, east])
    await watcher.look("online")
    for page in pages:
        await page.close()
    await world.wait(4 * 60, step=20)
    both = watcher.shown("online")
    await world.wait(2 * 60, step=20)
    assert (both, watcher.shown("online")) == (2, 1)
