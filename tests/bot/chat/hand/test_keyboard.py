from bot.chat.hand.keyboard import hand_keyboard
from bot.chat.hand.meanings import meanings
from bot.core.people import Preferences
from bot.locales import locale_for
from engine import Card, Move
from engine.cards import full_deck
from engine.table.table import Seat
from tests.engine.positions import position


def test_a_hand_of_46_cards_fits():
    deck = list(map(str, full_deck(52)))
    game = position(f"{' '.join(deck[6:])} | {' '.join(deck[:6])}", rules="deck=52")
    rows = hand_keyboard(locale_for("en"), 2**63 - 1, game.view(1), Preferences(), Seat(1), None)
    buttons = [button for row in rows for button in row]
    assert sum("\ufe0f" in button.label for button in buttons) == 46
    assert max(map(len, rows)) == 4
    assert len(buttons) <= 100
    assert all(len(button.action.pack().encode()) <= 64 for button in buttons)


async def test_a_card_with_a_fair_use_never_cheats(bench):
    north, east = await bench.game("6S 9D | 8S", "cheating=on")
    await bench.move(north, "attack 6S", "attack 9D")
    view = (await bench.snapshot(east)).view
    assert meanings(view, Card.parse("8S")) == [Move.parse("2 beat 6S 8S")]
