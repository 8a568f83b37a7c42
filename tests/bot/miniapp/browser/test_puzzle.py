"""The daily puzzle, on the page."""

import pytest
from playwright.async_api import expect

from tests.bot.miniapp.browser.hands import Mouse
from tests.bot.story.puzzles import ideas, written

pytestmark = pytest.mark.world(mini_app=True)


async def test_a_slip_is_played_out_and_the_second_try_is_won(world, open_app):
    north = world.person("North", "ru")
    phone = await open_app(north, viewport={"width": 320, "height": 568})
    hand, box = Mouse(phone), phone.app.locator(".puzzle")

    async def make(move):
        await phone.until(phone.app.locator(".stage[data-duty]").count)
        before = await ideas(world, north)
        kind, *cards = written(move).split()
        if cards:
            await hand.lay(cards[-1], phone.card(cards[0]) if kind == "beat" else None)
        else:
            await hand.touch(phone.app.locator(".solving button"))

        async def has_moved():
            return await ideas(world, north) != before

        await phone.until(has_moved)
        await world.settle()

    await hand.press("Задача дня")
    await phone.until(box.locator(".small-card").count)
    coins = world.money(north)[1]
    await make((await ideas(world, north))[1][0])
    await expect(box).to_contain_text("Так победа упущена")
    await hand.touch(phone.app.locator(".solving .gold"))
    await expect(box).to_contain_text("Выиграйте")
    while winning := (await ideas(world, north))[0]:
        await make(winning[0])
    await phone.until(phone.app.locator(".solving .gold").count)
    await expect(box).to_contain_text("Решено · 2 попытки")
    assert world.money(north)[1] == coins + 3
