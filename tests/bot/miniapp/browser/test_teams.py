"""Choosing teams, telling them apart, and showing a trump without dragging it."""

import pytest
from playwright.async_api import expect

from tests.bot.miniapp.browser.hands import Keyboard, Mouse

pytestmark = pytest.mark.world(mini_app=True)


async def test_the_host_makes_up_two_sides_and_start_says_what_is_missing(world, open_app):
    north, east = await world.gather()
    await world.seat([north, east])
    phone = await open_app(north, reduced_motion="reduce")
    app, tap = phone.app, Mouse(phone).press

    await tap("Other rules", "Pairs", "Save")
    await tap("Sit here")
    await expect(app.get_by_role("region", name="Squares").locator(".name")).to_have_text(
        ["North", "East"]
    )
    await tap("Start")
    await expect(app.get_by_role("alert")).to_contain_text("Still needed: 2")
    await tap("Shuffle the sides")
    await expect(app.get_by_role("region", name="Squares").locator(".name")).to_have_count(1)
    for seated in (3, 4):
        await tap("Easy")
        await expect(app.locator(".side .name")).to_have_count(seated)
    await world.settle()
    await east.tap("Ready")
    await tap("Start")

    await phone.shows()
    await expect(app.get_by_role("button", name="East, opponent")).to_be_visible()
    await expect(app.get_by_role("button", name="partner")).to_contain_text("partner")


@pytest.mark.parametrize("by_keyboard", [False, True], ids=["taps", "keyboard"])
async def test_a_shown_trump_is_held_up_and_then_goes_back_to_the_hand(
    world, open_app, by_keyboard
):
    north, east = await world.game("9S | 9C", "transfer=on show=on")
    await north.play("9♠")
    phone = await open_app(east, reduced_motion="reduce")
    await phone.shows()
    if by_keyboard:
        await Keyboard(phone).play("show 9C")
    else:
        await Mouse(phone).press("Show")
    await expect(phone.app.locator(".shown")).to_have_attribute("data-card", "9C")

    await phone.shows(lambda frame: frame["defender"] == 1)
    assert phone.moves == ["show 9C"]
    assert "9C" in await phone.hand(":not(.shown)")
    await expect(phone.app.locator(".drop:visible")).to_have_count(0)
