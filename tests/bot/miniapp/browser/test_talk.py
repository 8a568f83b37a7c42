"""Talk and the reserve turn, between a player in the app and one in the chat."""

import pytest

pytestmark = pytest.mark.world(mini_app=True)


async def test_talk_crosses_between_the_app_and_the_chat_until_it_is_muted(world, open_app):
    north, east, *_ = await world.game("6S | 7S | 8S | 9S")
    phone = await open_app(north)
    await phone.shows()
    bubble = phone.app.locator(".remark")

    await east.say(words := "<img src=x> " + "hurry up " * 10 + "I hold 7♠")
    await phone.until(bubble.count)
    assert await bubble.inner_text() == words
    box = await bubble.bounding_box()
    assert 0 <= box["x"] <= 320 - box["width"]

    await (await phone.button("Talk")).click()
    await phone.app.get_by_role("textbox").fill("patience")
    await east.play("💬", "Oops!")
    await phone.sees("East: Oops!")
    await phone.page.keyboard.press("Enter")
    await world.telegram.until(lambda: "North: patience" in east.sees, 20)

    await (await phone.button("Reserve turn: +60 s")).click()
    await phone.shows(lambda frame: frame["seats"][0]["clock"]["left"] > 60)

    await (await phone.button("Talk")).click()
    await phone.app.get_by_role("group", name="East").get_by_label("Mute").click()
    frame = await phone.shows(lambda frame: frame["talk"]["muted"] == [2])
    assert [remark["text"] for remark in frame["talk"]["said"]] == ["patience"]
