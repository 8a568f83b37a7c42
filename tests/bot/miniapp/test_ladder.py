"""The ladder, through the socket."""

from bot.miniapp.pages import STATIC
from engine.ai import Character
from tests.bot.chat.coach.test_ladder import let_the_player_win
from tests.bot.miniapp.steps import with_the_app

pytestmark = with_the_app


async def test_a_win_is_told_and_moves_an_open_ladder_on(world, monkeypatch):
    let_the_player_win(monkeypatch)
    page = await world.open_app(world.person("North"))
    assert (await page.look("ladder"))["next"] == 0
    assert "rung before" in await page.ask("ladder", character="hare")
    await page.do("ladder", character="chick")
    assert {seat["face"] for seat in page["seats"]} == {"", "chick"}
    if page["legal"]:
        await page.play(page["legal"][0])
    await world.wait(5)
    assert page["result"]["rung"]["won"]
    assert "next rung is open" in page["result"]["rung"]["reward"]
    await page.until(lambda: page.shown("ladder")["next"] == 1)


def test_every_character_has_a_face():
    assert {path.stem for path in (STATIC / "art/characters").iterdir()} == set(Character)
