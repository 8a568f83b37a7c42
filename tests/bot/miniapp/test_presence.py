"""An open page is not a present person. A turn is 60 seconds, with a warning when 20 are left."""

from tests.bot.miniapp.steps import (
    clock,
    noticing_outages,
    open_apps,
    telegram_goes_down,
    with_the_app,
)
from tests.bot.story.scripts import PAIR

pytestmark = with_the_app


def rings(world, person, since):
    return [c for c in world.calls_to(person.chat, since) if c.method == "sendMessage"]


async def test_the_warning_rings_in_the_chat_of_one_who_has_not_touched_the_page(world, still):
    people = await world.game(PAIR, "stake=1000")
    north, _ = await open_apps(world, people)
    await north.play("attack 6S")
    since = len(world.telegram.calls)

    await world.wait(39, step=3)
    assert not world.calls_to(people[1].chat, since)
    await world.wait(6, step=3)
    assert len(rings(world, people[1], since)) == 1
    assert not people[1].hand.silent
    assert "Time is running out" in people[1].sees

    await people[1].play("7♠")
    await north.play("attack 7H")
    assert "7♥" in people[1].sees, "their chat is kept current from then on"


async def test_the_chat_rests_for_one_who_has_just_touched_the_page(world, still):
    people = await world.game(PAIR)
    north, _ = await open_apps(world, people)
    since = len(world.telegram.calls)
    await world.wait(21, step=3)
    await north.send("touch")
    await world.wait(24, step=3)
    assert clock(world, 1).warned
    assert not world.calls_to(people[0].chat, since)


async def test_what_a_page_sends_by_itself_is_no_touch(world, still):
    people = await world.game(PAIR)
    north, _ = await open_apps(world, people)
    since = len(world.telegram.calls)
    await world.wait(30, step=3)
    await north.do("refresh")
    await north.close()
    north = await world.reconnect(north.init_data)
    await north.show(True)
    await world.wait(15, step=3)
    assert len(rings(world, people[0], since)) == 1


async def test_a_touch_early_in_a_slow_turn_does_not_silence_its_warning(world, still):
    people = await world.game(PAIR, "speed=slow")
    north, _ = await open_apps(world, people)
    await world.wait(3)
    await north.send("touch")
    await world.wait(410, step=41)
    assert "Time is running out" in people[0].sees


async def test_a_turn_rings_for_one_whose_page_has_lain_untouched_for_minutes(world, still):
    north, east = await world.game(PAIR, "speed=slow")
    await world.open_app(east)
    await world.wait(190, step=41)
    since = len(world.telegram.calls)
    await north.play("6♠")
    assert len(rings(world, east, since)) == 1
    assert "Your move" in east.sees


async def test_a_tap_in_the_chat_keeps_it_current_until_the_page_is_touched(world, still):
    north, east = await world.game(PAIR)
    page = await world.open_app(north)
    await north.play("6♠")
    await east.play("7♠")
    assert "7♠" in north.sees

    await page.play("attack 7H")
    assert "7♥" in north.cards


@noticing_outages
async def test_no_time_runs_out_on_an_untouched_page_until_the_warning_has_rung(world, still):
    people = await world.game(PAIR)
    north, _ = await open_apps(world, people)
    fault = await telegram_goes_down(world)
    await world.wait(150, step=15)
    assert not north["over"]

    fault.heal()
    world.faulty = False
    await world.wait(15, step=15)
    assert "Time is running out" in people[0].sees
    await world.wait(30, step=15)
    assert north["result"]["ending"] == "timed-out"
