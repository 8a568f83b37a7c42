"""What the app shows once a player's own part in a game is over."""

from tests.bot.chat.shop.steps import file_of
from tests.bot.miniapp.steps import with_the_app
from tests.bot.story.scripts import PAIR

pytestmark = with_the_app


async def test_an_open_result_loses_its_winnings_when_the_game_is_voided(world):
    moderator = await world.moderator()
    north, east = await world.game(PAIR)
    page = await world.open_app(north)
    await east.surrender()
    assert page["result"]["rows"][0]["credits"] > 0
    await moderator.browse(file_of(world, north), "Void the game", "Losing on purpose")
    assert [(row["credits"], row["points"]) for row in page["result"]["rows"]] == [(0, 0)] * 2
    assert "voided" in page["result"]["note"]
