"""The ladder, on the page."""

import pytest

from tests.bot.chat.coach.test_ladder import let_the_player_win
from tests.bot.miniapp.browser.hands import Mouse

pytestmark = pytest.mark.world(mini_app=True)


async def test_a_win_leads_back_to_the_ladder_with_the_next_rung_chosen(
    world, open_app, monkeypatch
):
    let_the_player_win(monkeypatch)
    phone = await open_app(world.person("North"))
    hand = Mouse(phone)
    await hand.press("The ladder", "Alisa")
    assert await (await phone.button("Deal")).is_disabled()
    world.hands = "7S | 6S 6C"
    await hand.press("Pip", "Deal")
    await phone.shows()
    await world.wait(3)
    assert "the next rung is open" in await phone.result()
    await hand.press("The ladder")
    await phone.sees("Please don't throw anything in.")
    await phone.sees("Beaten: 1 of 12")
