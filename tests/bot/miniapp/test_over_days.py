"""Games over days, through the socket."""

from tests.bot.miniapp.steps import token_in, with_the_app
from tests.bot.story.people import showing

pytestmark = with_the_app

DAYS = "speed=days"
HANDS = "6S 6H 7H 10D JD AC | 7S 8S 8H 9H KD AD"


async def two_games(world):
    """North leads in both. Returns North's page, the people, and the games' ids."""
    people = await world.game(HANDS, DAYS)
    await world.deal(people, HANDS, DAYS)
    page = await world.open_app(people[0], over_days=True)
    return page, people, [game["table"] for game in (await page.look("games"))["over_days"]]


async def test_home_lists_them_and_a_frame_names_the_next_one_that_waits(world):
    page, (_, east), (first, second) = await two_games(world)
    assert (page["type"], (await page.look("purse"))["moves"]) == ("home", 2)
    await page.do("resume", table=first)
    await page.play("attack 6S")
    assert (page["table"], page["days"]["waiting"]) == (first, [second])
    listed = [(game["table"], game["standing"]) for game in page.shown("games")["over_days"]]
    assert listed == [(second, "Your move"), (first, "Waiting for: East")]
    await page.do("resume", table=second)
    assert (page["table"], page.table, page["days"]["waiting"]) == (second, [], [])
    await east.tap("7♠", showing(east.chat, "Take"))
    assert (page["table"], page["days"]["waiting"]) == (second, [first])
    await page.do("home")
    assert (page["type"], page.shown("purse")["moves"]) == ("home", 2)


async def test_a_client_that_knows_nothing_of_them_gets_its_live_game_and_nothing_else(world):
    page, people, (first, _) = await two_games(world)
    old = await world.open_app(people[0], token_in(world.table))
    await page.do("resume", table=first)
    await page.play("attack 6S")
    assert {frame["type"] for frame in old.frames} == {"home"}
    await world.deal(people, "9C | JC")
    await old.play("attack 9C")
    assert page["table"] == old["table"] != first
    assert "Finish your game" in await page.ask("resume", table=first)
    assert {frame["table"] for frame in old.frames if "table" in frame} == {old["table"]}


async def test_a_move_acts_on_the_table_of_its_frame(world):
    page, _, (first, second) = await two_games(world)
    await page.do("resume", table=first)
    seq = page["seq"]
    await page.do("resume", table=second)
    assert not await page.move("attack 6S", seq)
    assert page.table == []
    await page.do("resume", table=first)
    assert page.table == [("6S", None)]


async def test_a_page_returns_to_its_game_after_a_restart_but_not_to_a_strangers(world):
    page, _, (first, _) = await two_games(world)
    stranger = await world.open_app(world.person("Stranger"), over_days=True, table=first)
    assert await stranger.ask("resume", table=first)
    assert {frame["type"] for frame in stranger.frames} == {"home"}
    await world.restart(after=2)
    assert (await world.reconnect(page.init_data, over_days=True, table=first))["table"] == first


async def test_two_who_have_no_chat_play_by_orders_and_are_told_of_them(world):
    north, east = [await world.open_app(world.person(n), over_days=True) for n in ("North", "East")]
    world.hands = HANDS
    await north.do("open", choices={"speed": "days", "seats": "2", "lead": "first"})
    (lobby,) = (await east.look("tables", choices={"speed": "days"}))["rows"]
    await east.do("join", token=lobby["token"], terms=lobby["terms"])
    await north.do("throw_in", table=lobby["table"], rank=6)
    assert await north.ask("throw_in", table=lobby["table"], rank=15)
    await north.play("attack 6S")
    await north.do("name_card", table=lobby["table"], bout=1, card="7H", on=True)
    assert (north["days"]["orders"]["cards"], east["days"]["orders"]["up_to"]) == (["7H"], None)
    await east.play("beat 6S 7S")
    assert east.table == [("6S", "7S"), ("6H", None)]
    assert "You threw in 6♥" in north["days"]["recap"][1]
    assert east.clock["running"]
    assert east.clock["left"] > 86_000


async def test_the_chat_calls_only_one_who_has_not_seen_their_move_in_the_app(world):
    north, east = await world.game(HANDS, DAYS)
    page = await world.open_app(east, over_days=True)
    await world.wait(30)
    hand = east.hand
    await north.play("6♠")
    assert east.hand is hand
    await page.close()
    await world.wait(70, step=5)
    assert east.hand is not hand


async def test_the_form_offers_days_for_a_table_but_no_cheating_there_and_no_event(world):
    page = await world.open_app(world.person("North"))

    async def options(purpose, **choices):
        form = await page.look("form", purpose=purpose, choices=choices)
        return {each["name"]: [v["value"] for v in each["values"]] for each in form["options"]}

    assert "cheating" not in await options("table", speed="days", cheating="on")
    assert "days" not in (await options("night", speed="days"))["speed"]
