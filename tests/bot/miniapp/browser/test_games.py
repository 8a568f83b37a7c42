"""Whole games between one player in the app and the others in the chat."""

import pytest
from playwright.async_api import expect

from tests.bot.miniapp.browser.hands import Finger, Keyboard, Mouse

pytestmark = pytest.mark.world(mini_app=True)

TOUCH = {"has_touch": True, "is_mobile": True}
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
        (Finger, TOUCH),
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
    assert "East is the fool!" in await phone.result()
    assert "East is the fool" in world.last
    assert await phone.hand() == []
    await hand.press("Home")
    await phone.sees("Against the computer")


async def test_a_team_wins_after_a_show(world, open_app):
    north, east, south, west = await world.game(
        "9S KS 10S 10H 10D 10C | 9C 9H 9D JH JD KD | JS JC QC KC AS AD | QS QH QD KH AH AC",
        "deck=24 teams=on transfer=on show=on first-five=off",
    )
    phone = await open_app(east)
    hand = Mouse(phone)
    await north.play("9♠")
    await hand.play("show 9C")
    await phone.sees("You transferred by showing 9 of clubs.")
    await world.settle()
    await south.play("J♠")
    await hand.play("attack 9H 9D 9C")
    await hand.play("attack JH JD")
    await world.settle()
    await south.play("Take")

    await west.play("Q♠")
    await north.play("K♠")
    await west.play("Q♥", "Q♦", "K♥")
    await north.play("Take")
    await hand.play("attack KD")
    await phone.shows(lambda frame: frame["bout"] == 3)
    await phone.sees("Your team plays on.")

    await world.settle()
    await west.play("A♥", "A♣")
    await south.play("Take")
    assert "Your team wins!" in await phone.result()


async def test_perks_a_challenge_a_surrender_and_a_rematch(world, open_app):
    north, east = await world.game("6S 8D | 7S 9H", "cheating=on")
    phone = await open_app(north, **TOUCH)
    hand, coins = Finger(phone), world.money(north)[1]

    await hand.play("attack 8D")
    await phone.shows(lambda frame: frame["pairs"])
    await hand.press("Undo")
    await phone.shows(lambda frame: not frame["pairs"])
    assert "8D" in await phone.hand()

    await hand.play("attack 6S")
    await world.settle()
    await east.tap("9♥", east.hand)
    await hand.play("challenge 9H")
    await phone.shows(lambda frame: frame["seats"][1]["marked"])
    assert not await phone.card("9H").count()
    await world.settle()
    await east.play("7♠")
    await hand.play("pass")
    await world.settle()
    await east.play("9♥")

    await phone.shows(lambda frame: frame["duty"] == "defend")
    await hand.press("Menu", "Highlight playable cards")
    await phone.shows(lambda frame: frame["highlight"])
    assert await phone.hand("[aria-description=playable]") == ["AH", "AC"]
    await hand.press("Menu", "See the discard pile")
    await phone.shows(lambda frame: frame["discards"])
    pile = phone.app.get_by_role("dialog", name="Discard pile")
    await expect(pile.get_by_role("img", name="of spades")).to_have_text(["6", "7"])
    assert world.money(north)[1] == coins - 5

    await hand.press("Close", "Menu", "Surrender", "Yes, surrender")
    assert "You are the fool!" in await phone.result()
    await hand.press("Rematch")
    await phone.sees("Waiting for: East")
    await world.settle()
    await east.tap("Rematch")
    dealt = await phone.shows(lambda frame: not frame["over"])
    assert sorted(await phone.hand()) == sorted(dealt["hand"])
    assert len(dealt["hand"]) == len(east.cards) == 6
