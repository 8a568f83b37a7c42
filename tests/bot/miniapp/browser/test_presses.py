"""Nothing that moves or appears under a finger takes its press, and quick play stays quick."""

import pytest

from tests.bot.miniapp.browser.hands import Finger, Keyboard, Mouse
from tests.bot.miniapp.browser.phone import LOOK_MS

pytestmark = pytest.mark.world(mini_app=True)

NINES = "9S 9H 10D JD QD KD | 10H 10S"
LAND = """() => {
  for (const motion of document.getAnimations())
    if (motion.effect.getComputedTiming().endTime < 5000) motion.finish();
}"""
UNDER = "point => document.elementFromPoint(...point).closest('button, [data-card]')?.outerHTML"
SCROLL_TO = """(element, y) => {
  const { top, height } = element.getBoundingClientRect();
  element.closest("main").scrollBy(0, top + height / 2 - y);
}"""


async def tap_after(hand, milliseconds, point):
    """Returns the HTML of the control that lay under the tap."""
    await hand.phone.wait(milliseconds)
    await hand.page.evaluate(LAND)
    under = await hand.page.evaluate(UNDER, point)
    await hand.tap(*point)
    return under or ""


async def nine_and_its_heir(phone, hand):
    """A point on the first nine, at which the second will lie once the first is played."""
    await phone.shows()
    first, second = (await phone.hand())[:2]
    assert {first, second} == {"9S", "9H"}
    await hand.point_on(phone.card(first))
    box = await phone.card(second).bounding_box()
    return first, second, (box["x"] - 4, box["y"] + box["height"] / 2)


@pytest.mark.parametrize(("way", "device"), [(Mouse, {}), (Finger, {"has_touch": True})])
@pytest.mark.parametrize("gap", [120, 450])
async def test_a_double_tap_plays_one_card_and_a_later_tap_the_next(
    world, open_app, way, device, gap
):
    north, _ = await world.game(NINES)
    phone = await open_app(north, **device)
    hand = way(phone)
    first, second, point = await nine_and_its_heir(phone, hand)
    await hand.tap(*point)
    assert second in await tap_after(hand, gap, point)
    assert second in await phone.hand()
    await tap_after(hand, LOOK_MS - gap, point)
    await phone.moved(2)
    assert phone.moves == [f"attack {first}", f"attack {second}"]


async def test_two_cards_can_be_played_in_quick_succession(world, open_app):
    north, _ = await world.game(NINES)
    phone = await open_app(north)
    hand = Mouse(phone)
    first, second, point = await nine_and_its_heir(phone, hand)
    await hand.touch(phone.card(second))
    assert first in await tap_after(hand, 100, point)
    await phone.moved(2)
    assert phone.moves == [f"attack {second}", f"attack {first}"]


async def test_two_taps_play_however_quick_they_are(world, open_app):
    north, _ = await world.game(NINES)
    await world.core.people.players.prefer(world.player_id(north.user.id), two_taps=True)
    phone = await open_app(north)
    hand = Mouse(phone)
    first, _, point = await nine_and_its_heir(phone, hand)
    await hand.tap(*point)
    await tap_after(hand, 80, point)
    await phone.moved(1)
    assert phone.moves == [f"attack {first}"]


async def test_a_doubled_enter_plays_one_card(world, open_app):
    north, _ = await world.game(NINES)
    phone = await open_app(north)
    await phone.shows()
    first, second = (await phone.hand())[:2]
    await Keyboard(phone).lay(first, None)
    await phone.page.keyboard.press("Enter")
    assert second in await phone.hand()


async def test_a_double_tap_on_open_a_table_does_nothing_in_the_lobby(world, open_app):
    phone = await open_app(world.person("North"))
    hand = Mouse(phone)
    await hand.press("Open a table")
    await phone.sees("More rules")
    point = await hand.point_on(await phone.button("Open a table"))
    await hand.tap(*point)
    await phone.app.locator(".lobby").wait_for()
    # Wherever this font puts the button, it is brought under the finger.
    await phone.app.get_by_role("button", name="Normal").evaluate(SCROLL_TO, point[1])
    assert "Normal" in await tap_after(hand, 400, point)
    await hand.press("Leave")
    await phone.sees("Open a table")
    assert not phone.sent_of("computer")


async def test_a_double_tap_on_a_button_that_stays_is_one_tap(world, open_app):
    phone = await open_app(world.person("North"), viewport={"width": 390, "height": 1000})
    hand = Mouse(phone)
    await hand.press("Open a table")
    await phone.sees("More rules")
    await hand.press("Open a table")
    await phone.sees("Add computer")
    point = await hand.point_on(await phone.button("Easy"))
    await hand.tap(*point)
    assert "Easy" in await tap_after(hand, 150, point)
    await hand.press("Leave")
    await phone.sees("Against the computer")
    assert len(phone.sent_of("computer")) == 1


async def test_a_button_that_another_player_has_just_brought_up_waits_to_be_seen(world, open_app):
    north, east = await world.game("6S | 7S")
    phone = await open_app(east)
    hand = Mouse(phone)
    await phone.shows()
    await phone.wait(5 * LOOK_MS)
    await north.play("6♠")
    take = phone.app.get_by_role("button", name="Take")
    box = await take.bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    assert "Take" in await tap_after(hand, 100, point)
    await hand.play("beat 6S 7S")
    assert phone.moves == ["beat 6S 7S"]


async def test_a_press_tells_the_bot_that_someone_is_there_at_most_every_two_seconds(
    world, open_app
):
    north, _ = await world.game("6S | 7S")
    phone = await open_app(north)
    await phone.shows()
    await phone.page.evaluate("document.body.click()")
    await phone.page.mouse.move(100, 100)
    await phone.wait(3000)
    for pause in (1900, 100):
        await phone.page.mouse.click(160, 200)
        await phone.wait(pause)
    await phone.page.keyboard.press("a")
    await Keyboard(phone).play("attack 6S")
    assert phone.sent_of("touch") == [{"type": "touch"}] * 2
