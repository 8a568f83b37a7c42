"""After a move a page is sent only what has changed, and ends up with the whole truth."""

import pytest

from bot.miniapp import drawing
from tests.bot.miniapp.steps import open_apps, with_the_app
from tests.bot.story.scripts import PAIR

pytestmark = with_the_app


def lasting(frame):
    """Less what differs from one sending to the next."""
    seats = [seat | {"clock": seat["clock"] and seat["clock"]["total"]} for seat in frame["seats"]]
    return frame | {"seats": seats, "seq": 0, "events": []}


async def test_an_update_has_the_documented_fields_and_nothing_that_stood_still(world):
    north, east = await open_apps(world, await world.game(PAIR))
    await north.play("attack 6S")
    assert east.last_sent.keys() >= {"type", "seq", "seat", "hand", "legal", "over", "pairs"}
    assert not east.last_sent.keys() & {"me", "rules", "hash", "trump", "talon"}
    assert "name" not in east.last_sent["seats"][0]


async def test_what_is_public_is_built_once_for_a_table(world, monkeypatch):
    pages, built, public_of = await open_apps(world, await world.game(4)), [], drawing.public_of
    monkeypatch.setattr(drawing, "public_of", lambda at: built.append(at) or public_of(at))
    mover = next(page for page in pages if page.idea())
    assert not await mover.request("move", seq=mover["seq"], move=mover.idea())
    for page in pages:
        await page.until(lambda page=page: page.table)
    assert len(built) == 1


@pytest.mark.parametrize("rules", ["transfer=on cheating=on", "teams=on"])
async def test_updates_add_up_to_the_whole_frame_all_through_a_game(world, rules):
    pages = await open_apps(world, await world.game(4, f"deck=24 {rules}"))
    watched = pages[0]
    for number in range(200):
        if watched["over"]:
            break
        if number == 3:  # these fade with the bouts
            await pages[1].do("react", index=0)
            await pages[1].do("say", text="Hello")
        if mover := next((page for page in pages if page.idea()), None):
            await mover.play(mover.idea())
        await world.wait(1)
        added_up = lasting(watched.frames[-1])
        await watched.do("refresh")
        assert "me" in watched.last_sent
        assert lasting(watched.last_sent) == added_up
    assert watched["over"]


async def test_a_link_opened_on_a_second_socket_turns_the_first_too(world):
    await world.game(PAIR)
    watcher, first = await world.gather(3), world.core.tables.store.games[0]
    await world.deal(watcher[1:], PAIR)
    second = world.core.tables.store.games[1]
    page = await world.open_app(watcher[0])
    assert page["type"] == "home"
    await world.open_app(watcher[0], second.token)
    assert page["table"] == second.id != first.id
