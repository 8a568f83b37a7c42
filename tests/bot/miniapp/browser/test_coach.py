"""The first lesson, a hint and a review, on the page."""

import pytest
from playwright.async_api import expect

from engine.coach.lesson import _SCRIPT
from tests.bot.miniapp.browser.hands import Mouse

pytestmark = pytest.mark.world(mini_app=True)


async def follow_the_lesson(world, phone, steps):
    hand = Mouse(phone)
    await hand.press("Learn in three minutes")
    for move, why in steps:
        if why is None:  # the teacher's move
            await world.wait(3)
        else:
            frame = await phone.shows(lambda frame: frame["advice"])
            await expect(phone.app.locator(".coach")).to_contain_text(frame["advice"]["text"])
            await hand.play(move.removeprefix("1 "))


async def test_a_newcomer_begins_the_lesson_and_may_skip_the_rest(world, open_app):
    phone = await open_app(world.person("North"))
    await follow_the_lesson(world, phone, _SCRIPT[:5])
    await Mouse(phone).press("Menu", "Skip the lesson")
    await phone.until(phone.app.get_by_text("Against the computer").count, 500)
    await phone.until(phone.app.locator(".called").get_by_text("Learn in three minutes").count)


@pytest.mark.soak
async def test_a_newcomer_plays_the_lesson_to_its_end(world, open_app):
    phone = await open_app(world.person("North"))
    await follow_the_lesson(world, phone, _SCRIPT)
    assert "5 🪙" in await phone.result()


@pytest.mark.usefixtures("first_move_was_a_blunder")
async def test_a_hint_and_then_a_review_of_the_move_that_ignored_it(world, open_app):
    phone = await open_app(world.person("North"))
    hand = Mouse(phone)
    world.hands = "6S 6H 7H 8D 6C AC | 7S"
    await hand.press("Deal")
    await phone.shows()
    await hand.press("Hint")
    advice = (await phone.shows(lambda frame: frame["advice"]))["advice"]
    await expect(phone.app.locator(".coach")).to_contain_text(advice["text"])
    assert await phone.hand(":not(.dim)") == [advice["card"]]
    await hand.play("attack AC")
    await phone.shows(lambda frame: not frame["advice"])
    await expect(phone.app.locator(".coach")).to_be_empty()
    await hand.press("Menu", "Surrender", "Yes, surrender")
    await phone.result()
    await hand.press("Review my game")
    await phone.until(phone.app.locator(".track i").count)
    await expect(phone.app.locator(".moment .played")).to_contain_text("Lead A♣")
    await expect(phone.app.locator(".moment .better")).to_contain_text("about 62 %")
    await expect(phone.app.locator(".moment i")).to_contain_text("A plain card will do")
    await expect(phone.app.locator(".track polyline")).to_be_visible()
