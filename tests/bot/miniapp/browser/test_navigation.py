"""Ways between the screens: back, links, and away from a table."""

import pytest
from playwright.async_api import expect

from tests.bot.miniapp.browser.hands import Mouse
from tests.bot.miniapp.town import announce, members

pytestmark = pytest.mark.world(mini_app=True)

SCROLL = "() => document.querySelector('main').scrollTop"


async def test_back_returns_to_where_a_screen_was_left_and_a_new_one_starts_at_its_top(
    world, open_app
):
    phone = await open_app(world.person("North"))
    hand = Mouse(phone)
    await hand.point_on(rules := await phone.button("How to play"))
    left_at = await phone.page.evaluate(SCROLL)
    await hand.touch(rules)
    await phone.until(phone.app.locator("article").count)
    assert left_at > await phone.page.evaluate(SCROLL) == 0
    await hand.press("Back")
    await phone.sees("Quick game")
    assert await phone.page.evaluate(SCROLL) == left_at


async def test_a_screen_opened_again_is_drawn_before_the_server_answers(world, open_app):
    phone = await open_app(world.person("North"))
    hand = Mouse(phone)
    await hand.press("Shop")
    await phone.sees("Premium")
    await hand.press("Friends")
    await phone.sees("No friends yet")
    await phone.page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    await hand.press("Shop")
    await expect(phone.app.get_by_text("Premium")).to_be_visible()


async def test_an_idle_page_asks_for_nothing_and_is_told_what_changes(world, open_app):
    (north,) = await world.gather(1)
    phone = await open_app(north)
    await phone.sees("Quick game")
    await phone.wait(1000)
    await world.settle()
    sent, fetched = len(phone.sent), []
    phone.page.on("request", fetched.append)
    for _ in range(12):
        await phone.wait(5000)
        await world.wait(5)
    await north.say("/bonus")
    await phone.until(phone.app.locator(".bonus:not(.gold)").count)
    assert ({request["type"] for request in phone.sent[sent:]} - {"ping"}, fetched) == (set(), [])


async def test_a_link_opens_its_screen_and_a_bad_one_says_so(world, open_app):
    north, east = await members(world)
    token = await announce(world, await world.open_app(north), "tournament", stake="100")
    phone = await open_app(east, f"screen-event-{token}")
    await Mouse(phone).press("Sign up")
    await phone.sees("Pay the entry fee of 100")
    assert not phone.sent_of("sign_up")
    await Mouse(phone).press("Sign up")
    await phone.sees("Not coming")
    await Mouse(phone).press("Back")
    await phone.sees("Quick game")

    phone = await open_app(east, "screen-event-nonsense")
    await phone.button("Try again")


async def test_away_from_a_table_a_bar_tells_whose_move_it_is_and_leads_back(world, open_app):
    north, east = await world.game("6S | 7S")
    phone = await open_app(east)
    hand, bar = Mouse(phone), phone.app.locator(".to-table")
    await hand.press("Menu", "Home", "Boards")
    await expect(bar).to_contain_text("Waiting for North to lead.")
    await north.play("6♠")
    await expect(bar).to_contain_text("Your move: beat or take.")
    await expect(bar.locator(".time")).to_have_text("1:00")
    await hand.touch(bar)
    await hand.play("beat 6S 7S")


async def test_a_name_is_text_on_every_screen(world, open_app):
    north, east = await world.gather([name := "<img src=x><b>Eve", "East"])
    await world.deal([north, east], "6S | 7S")
    phone = await open_app(east)
    await Mouse(phone).press("Eve")
    await expect(phone.app.locator(".portrait h2")).to_have_text(name)
    assert not await phone.app.locator("img").count()
