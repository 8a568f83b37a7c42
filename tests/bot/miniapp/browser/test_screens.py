"""The page says what is so, and leaves nobody stuck."""

import pytest
from playwright.async_api import expect

from tests.bot.miniapp.browser.hands import Mouse

pytestmark = pytest.mark.world(mini_app=True)


async def lobby_that_waits_for_south(world, open_app):
    """North is the host, in the app, and has tapped Start."""
    north, east, south = await world.gather(3)
    await world.seat([north, east, south])
    phone = await open_app(north, viewport={"width": 390, "height": 1000})
    await Mouse(phone).press("Other rules", "Transfer", "Save")
    await phone.sees("not ready")
    await world.settle()
    await east.tap("Ready")
    await Mouse(phone).press("Start")
    await phone.sees("Waiting for: South")
    return phone, south


async def test_a_host_deals_without_a_guest_who_is_not_ready(world, open_app):
    phone, _ = await lobby_that_waits_for_south(world, open_app)
    await Mouse(phone).press("Deal to those who are ready")
    assert {seat["name"] for seat in (await phone.shows())["seats"]} == {"North", "East"}


async def test_a_host_removes_a_guest_who_is_not_ready(world, open_app):
    phone, south = await lobby_that_waits_for_south(world, open_app)
    await Mouse(phone).press("Manage", "Remove South")
    assert {seat["name"] for seat in (await phone.shows())["seats"]} == {"North", "East"}
    await world.settle()
    assert "removed" in south.heard


async def test_a_raised_card_is_put_back(world, open_app):
    north, _ = await world.game("6S 6H | 7S")
    await world.core.people.players.prefer(world.player_id(north.user.id), two_taps=True)
    phone = await open_app(north)
    hand = Mouse(phone)
    await phone.shows()
    await hand.touch(phone.card("6S"))
    assert await phone.hand(".selected") == ["6S"]
    await hand.press("Cancel")
    assert (await phone.hand(".selected"), phone.moves) == ([], [])


async def test_the_prompt_says_who_is_taking_also_after_a_throw_in(world, open_app):
    north, east = await world.game("6S 6H 6D | 7S")
    phone = await open_app(north)
    hand = Mouse(phone)
    await hand.play("attack 6S")
    await world.settle()
    await east.play("Take")
    await hand.play("attack 6H")
    await phone.shows(lambda frame: len(frame["pairs"]) == 2)
    await expect(phone.app.locator(".prompt")).to_have_text(
        "East is taking. Add a card, or tap Pass."
    )
