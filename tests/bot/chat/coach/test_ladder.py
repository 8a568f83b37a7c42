"""The ladder by keyboard."""

from bot.core.tables.thinking import ThinkingPool
from engine import Resign
from tests.bot.story.people import labels, showing


def let_the_player_win(monkeypatch):
    async def give_up(_pool, _computer, view, _seed):
        return Resign(view.seat)

    monkeypatch.setattr(ThinkingPool, "think", give_up)


async def test_playing_the_computer_leads_to_the_next_rung(world, monkeypatch):
    let_the_player_win(monkeypatch)
    north = world.person("North")
    await north.browse("/play", "Against the computer")
    assert "Beaten: 0 of 12" in north.last
    assert "1. Pip" in north.last
    world.hands = "6S 6C | 7S"
    north.press("Deal")
    await north.tap("Deal")
    assert world.sql("SELECT kind FROM tables") == [("ladder",)]
    await north.play("6♠")
    assert "Pip: The cap is bigger than I am!" in north.last
    assert "You get 3 🪙, and the next rung is open." in north.last
    await north.say("/ladder")
    assert "Beaten: 1 of 12" in north.last
    assert "2. Zaya" in north.last


async def test_a_locked_rung_can_be_looked_at_but_not_dealt(world):
    north = world.person("North")
    await north.browse("/ladder", "🦊")
    assert "Cheating is allowed" in north.last
    assert "Win the rung before this one first." in north.last
    assert not any("Deal" in label for label in labels(showing(north.chat, "Free game")))


async def test_a_lost_rung_is_tried_again_from_its_result(world):
    north = world.person("North")
    await north.browse("/ladder", "Deal")
    await north.surrender()
    assert "Pip: Did I win?" in north.last
    await north.tap("Rematch")
    assert "🤖 Pip" in north.sees
    assert showing(north.chat, "Review my game")
