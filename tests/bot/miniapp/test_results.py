"""What the app shows once a player's own part in a game is over."""

from tests.bot.chat.shop.steps import file_of
from tests.bot.miniapp.steps import with_the_app
from tests.bot.story.scripts import PAIR

pytestmark = with_the_app


async def test_a_team_player_who_is_out_finds_their_game_in_the_app(world):
    north, east, *_ = await world.game(
        "9S 9H 9D 9C 10S 10H | 10D JS JH JD JC QS | 10C QH QD QC KS KH | KD KC AS AH AD AC",
        "deck=24 teams=on first-five=off",
    )
    page = await world.open_app(north)
    defender = await world.open_app(east)
    await page.play("attack 9D")
    await defender.play("beat 9D 10D")
    await page.play("attack 9S 9H 9C 10S 10H")
    await defender.play("take")
    await world.wait(40)
    await world.restart()
    assert not world.core.tables.snapshots.seated_at(world.player_id(north.user.id))
    page = await world.open_app(north)
    assert (page["type"], page["hand"], page["over"]) == ("table", [], False)
    await page.do("home")
    assert (await world.reconnect(page.init_data))["type"] == "home"


async def test_an_open_result_loses_its_winnings_when_the_game_is_voided(world):
    moderator = await world.moderator()
    north, east = await world.game(PAIR)
    page = await world.open_app(north)
    await east.surrender()
    assert page["result"]["rows"][0]["credits"] > 0
    await moderator.browse(file_of(world, north), "Void the game", "Losing on purpose")
    assert [(row["credits"], row["points"]) for row in page["result"]["rows"]] == [(0, 0)] * 2
    assert "voided" in page["result"]["note"]
