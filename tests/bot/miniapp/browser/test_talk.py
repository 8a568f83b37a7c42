"""Talk and the reserve turn, between a player in the app and one in the chat."""

import pytest

from tests.bot.miniapp.browser.hands import Keyboard, Mouse

pytestmark = pytest.mark.world(mini_app=True)


async def test_talk_crosses_between_the_app_and_the_chat_until_it_is_muted(world, open_app):
    north, east, *_ = await world.game("6S | 7S | 8S | 9S")
    phone = await open_app(north)
    await phone.shows()
    hand, bubble = Mouse(phone), phone.app.locator(".remark")

    await east.say(words := "<img src=x> " + "hurry up " * 10 + "I hold 7♠")
    await phone.until(bubble.count)
    assert await bubble.inner_text() == words
    box = await bubble.bounding_box()
    assert 0 <= box["x"] <= 320 - box["width"]

    await hand.press("Talk")
    await phone.app.get_by_role("textbox").fill("patience")
    await east.play("💬", "Oops!")
    await phone.sees("East: Oops!")
    await phone.page.keyboard.press("Enter")
    await world.telegram.until(lambda: "North: patience" in east.sees, 20)

    await hand.press("Reserve turn: +60 s")
    await phone.shows(lambda frame: frame["seats"][0]["clock"]["left"] > 60)

    await hand.press("Talk")
    await phone.until(phone.app.locator(".sheet").get_by_role("button", name="East").count)
    await phone.wait(1000)  # for the sheet to come to rest
    await hand.press("East")
    await hand.touch(mute := phone.app.get_by_role("switch", name="Mute"))
    frame = await phone.shows(lambda frame: frame["talk"]["muted"] == [2])
    assert [remark["text"] for remark in frame["talk"]["said"]] == ["patience"]

    await phone.wait(20_000)
    await hand.touch(mute)
    await phone.shows(lambda frame: not frame["talk"]["muted"])
    assert not await bubble.count()


async def test_a_half_typed_remark_outlasts_redraws_and_the_games_end(world, open_app):
    north, east = await world.game("6S | 7S")
    phone = await open_app(east)
    await Mouse(phone).press("Talk")
    await (line := phone.app.get_by_role("textbox")).fill("half a tho")
    await north.play("6♠")
    await phone.shows(lambda frame: frame["pairs"])
    await phone.page.keyboard.type("ught")
    await north.surrender()
    await phone.result()
    await phone.page.keyboard.type("!")
    assert await line.input_value() == "half a thought!"


async def test_a_report_asks_first(world, open_app):
    north, east = await world.game("6S | 7S")
    phone = await open_app(north)
    hand = Mouse(phone)
    await east.say("you fool")
    await hand.press("East", "Report")
    await phone.sees("Report East to the moderators?")
    await hand.press("Cancel")
    assert not phone.sent_of("report")
    await hand.press("East", "Report", "talk")
    await phone.sees("Reported, and muted for you.")
    assert len(world.sql("SELECT * FROM reports")) == 1


async def test_a_reaction_is_shown_each_time(world, open_app):
    north, east = await world.game("6S | 7S")
    phone, sender = await open_app(north), Mouse(await open_app(east))
    await phone.shows()
    for _ in range(2):
        await sender.press("Talk")
        await sender.touch(sender.phone.app.locator(".emoji").first)
        await phone.until(phone.app.locator(".speaking .reaction").count)
        await phone.wait(2500)
        assert not await phone.app.locator(".speaking").count()


async def test_the_keyboard_stays_in_a_sheet_and_returns_to_its_button(world, open_app):
    north, _ = await world.game("6S | 7S")
    phone = await open_app(north)
    await Keyboard(phone).press("Talk")
    await phone.app.get_by_role("dialog").wait_for()
    for key in ("Shift+Tab", "Tab", "Tab"):
        await phone.page.keyboard.press(key)
        assert await phone.app.locator(".sheet :focus").count()
    await phone.page.keyboard.press("Escape")
    assert not await phone.app.get_by_role("dialog").count()
    assert await phone.app.locator(":focus").get_attribute("aria-label") == "Talk"
