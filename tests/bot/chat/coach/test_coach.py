import re

import pytest

from bot.core.tables.thinking import ThinkingPool
from engine.ai import steps
from engine.coach.lesson import _SCRIPT
from engine.coach.review import review
from tests.bot.story.people import CARD, labels, showing


def advised(person):
    """The label that the coach's advice points to, if there is any."""
    if not (told := re.search("👉 (.*)", person.sees)):
        return None
    take, done, _ = labels(person.hand)[-1]
    return (CARD.findall(told[1]) or [take if take != "·" else done])[-1]


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_newcomer_learns_by_playing_and_is_then_offered_a_game(world, language):
    north = world.person("North", language=language)
    await north.browse("/start", "🎓")
    taps = 0
    while labels(north.hand):
        if label := advised(north):
            await north.play(label)
            taps += 1
        else:
            await world.wait(2)
    assert 17 <= taps <= 20
    assert "5 🪙" in north.last
    await north.say("/start")
    assert "🎓" not in str(labels(showing(north.chat, "👥")))


async def test_no_step_of_the_lesson_passes_by_itself_and_its_end_says_whether_it_paid(world):
    north = world.person("North")
    await north.say("/start")
    for end in ("You get 5 🪙", "No coins this time"):
        await north.say("/lesson")
        read = 0
        while labels(north.hand):
            await world.wait(5)
            if label := advised(north):
                await north.play(label)
                read += 1
        assert read == sum(1 for _move, why in _SCRIPT if why)
        assert end in north.last


async def test_the_lesson_is_offered_in_the_rules_and_can_be_skipped(world):
    north = world.person("North")
    await north.browse("/rules", "Learn in three minutes")
    assert "follow the lesson" in await north.tap("A♠", north.hand)
    await north.tap("Skip the lesson")
    assert "The lesson is skipped" in north.last
    assert "fool!" not in north.heard


async def test_a_hint_names_a_move_and_a_reason_and_marks_the_card(world):
    north = world.person("North")
    world.hands = "6S 6C 10H JH QH KH | 7S"
    await north.browse("/play", "computer", "Deal")
    await north.tap("Hint")
    assert re.search("🎓 .+\\.\n👉 Lead", north.sees)
    assert f"•{advised(north)}" in str(labels(north.hand))
    await north.play(advised(north))
    assert "👉" not in north.sees


@pytest.mark.usefixtures("first_move_was_a_blunder")
async def test_a_review_comes_from_the_groups_result_and_again_from_history(world):
    north, east = await world.game("9S 9H 10H 10D JD AC | 10S QS QH KD 9C JC", "deck=24")
    assert not showing(north.chat, "Hint")
    await north.play("A♣")
    await east.surrender()
    await north.tap("Review my game", world.group)
    await world.telegram.until(lambda: "Review of game" in north.last, 60)
    first = north.last
    assert "❌ Lead A♣: about 31 %\n✅ Lead 9" in first
    assert "Your chances through the game\n31 % ▃▁ 0 %" in first
    assert first.endswith("A plain card will do, and your trumps stay for later.")
    await north.browse("/history", "№1")
    assert not await north.tap("Review my game")
    assert north.last == first


@pytest.mark.parametrize("on_turn", [True, False])
async def test_a_review_tells_of_a_surrender(world, monkeypatch, on_turn):
    async def search(_pool, game, seat):
        return review(game, seat, steps(500))

    monkeypatch.setattr(ThinkingPool, "review", search)
    north, east = await world.game("9S 9H 10H 10D JD AC | 10S QS QH KD 9C JC", "deck=24")
    fool = north if on_turn else east
    await fool.surrender()
    await fool.tap("Review my game")
    await world.telegram.until(lambda: "Review of game" in fool.last, 60)
    assert "You lost this game by surrendering." in fool.last
    moment = re.search(r"❌ Surrender: a certain loss\n✅ Lead .+: about \d+ %", fool.last)
    assert bool(moment) == on_turn
