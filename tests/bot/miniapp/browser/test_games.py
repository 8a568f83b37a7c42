"""Whole games between one player in the app and one in the chat."""

import pytest

from tests.bot.miniapp.browser.hands import Finger, Keyboard, Mouse

pytestmark = pytest.mark.world(mini_app=True)

HANDS = "9S 9H 10D JD QS KC | 9D 10S 10H JS JH QD"
# North's move in the app, and the buttons that East then taps.
GAME = [
    ("attack 9S 9H", "10♠ J♥"),
    ("attack JD", "Q♦"),
    ("pass", "10♥"),
    ("beat 10H 10C", ""),
    ("attack QC", "Q♥"),
    ("beat QH JC", ""),
    ("beat QC KC", "Done"),
    ("attack AC", "A♦"),
    ("transfer AS", "Take"),
    ("attack AH", ""),
    ("attack QS", "K♠ J♠"),
    ("beat JS 9C", "9♦"),
    ("beat 9D 10D", ""),
]


@pytest.mark.parametrize(
    ("way", "device"),
    [
        (Mouse, {"viewport": {"width": 640, "height": 360}}),
        (Finger, {"has_touch": True, "is_mobile": True}),
        (Keyboard, {"reduced_motion": "reduce"}),
    ],
    ids=["mouse", "touch", "keyboard"],
)
async def test_a_whole_game_is_played_and_won(world, open_app, way, device):
    north, east = await world.game(HANDS, "deck=24 transfer=on")
    phone = await open_app(north, **device)
    hand = way(phone)
    for move, replies in GAME:
        await hand.play(move)
        await world.settle()
        await east.play(*replies.split())
    await phone.sees("East is the fool!")
    assert "East is the fool" in world.last
    assert await phone.hand() == []
