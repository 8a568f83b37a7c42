"""The coach, through the socket."""

from bot.core.tables.thinking import ThinkingPool
from engine.ai import steps
from engine.coach.lesson import _SCRIPT
from engine.coach.review import review
from tests.bot.miniapp.steps import with_the_app
from tests.bot.story.people import plain

pytestmark = with_the_app


async def test_every_step_of_the_lesson_waits_and_its_end_says_whether_it_paid(world):
    page = await world.open_app(world.person("North"))
    for end in ("You get 5 🪙", "No coins this time"):
        await page.do("lesson")
        for move, why in _SCRIPT:
            await world.wait(5)
            if why:
                assert page["advice"]
                await page.play(move.removeprefix("1 "))
        assert end in plain(page["result"]["lesson"][1])


async def test_a_review_tells_of_a_surrender(world, monkeypatch):
    async def search(_pool, game, seat):
        return review(game, seat, steps(500))

    monkeypatch.setattr(ThinkingPool, "review", search)
    north, _ = await world.game("9S 9H 10H 10D JD AC | 10S QS QH KD 9C JC", "deck=24")
    page = await world.open_app(north)
    await page.play("resign")
    token = page["result"]["token"]
    assert not (await page.look("review", token=token))["note"]
    await page.do("review", token=token)
    await page.until(lambda: page.shown("review")["note"])
    assert page.shown("review")["note"].startswith("You lost this game by surrendering.")
    [moment] = page.shown("review")["moments"]
    assert moment["played"] == {"move": "Surrender", "chance": "a certain loss"}
