"""The home screen, lobbies and links, and whom they keep out."""

from tests.bot.chat.shop.steps import file_of
from tests.bot.miniapp.steps import open_apps, play_out, token_in, with_the_app
from tests.bot.story.people import from_bot, showing
from tests.bot.story.scripts import PAIR

pytestmark = with_the_app


def names(page):
    return [player["name"] for player in page["players"]]


async def test_someone_who_never_started_the_bot_plays_the_computer_without_a_call(world):
    newcomer = world.person("Newcomer")
    page = await world.open_app(newcomer)
    assert (page["type"], page["me"]["reachable"]) == ("home", False)
    assert (await page.look("purse"))["credits"] == 1000
    await page.do("solo", level="easy", choices={"seats": "3", "transfer": "on"})
    assert ([seat["computer"] for seat in page["seats"]].count(True), page["transfer"]) == (2, True)
    await play_out(world, [page])
    await page.do("rematch")
    assert not page["over"]
    assert not world.calls_to(newcomer.chat)


async def test_write_access_lets_the_chat_take_over(world):
    newcomer = world.person("Newcomer")
    page = await world.open_app(newcomer)
    await page.do("solo", level="easy")
    world.telegram.allow_writing(newcomer.user)
    await world.settle()
    assert page["me"]["reachable"]
    await page.show(False)
    assert len(newcomer.cards) == len(page["hand"])


async def test_a_game_against_computers_is_set_aside_and_resumed_by_its_player_alone(world):
    page, other = await open_apps(world, await world.gather())
    await page.do("solo", level="easy")
    table, hand = page["table"], page["hand"]
    await page.do("home")
    (game,) = (await page.look("games"))["set_aside"]
    assert (game["table"], game["opponents"]) == (table, ["🤖 Pip"])
    assert await other.ask("resume", table=table)
    await page.do("resume", table=table)
    assert (page["hand"], other["type"]) == (hand, "home")


async def test_a_quick_game_pairs_the_app_with_the_chat(world):
    north, east = await world.gather()
    page = await world.open_app(north)
    await page.do("quick")
    assert (page["kind"], page["link"]) == ("quick", None)
    await east.browse("/play", "Quick game")
    assert len(page["hand"]) == len(east.cards) == 6


async def test_a_quick_game_that_finds_nobody_offers_a_computer(world):
    page = await world.open_app(world.person("North"))
    await page.do("quick")
    await world.wait(21)
    assert page["long_wait"]
    await page.do("computer", level="easy")
    assert page["type"] == "table"


async def test_a_public_table_is_listed_joined_left_and_started_by_its_host(world):
    north, east, south = await open_apps(world, await world.gather(3))
    await north.do("open")
    for page in (east, south):
        (table,) = (await page.look("tables"))["rows"]
        await page.do("join", token=table["token"], terms=table["terms"])
    await south.do("leave")
    assert (names(north), south["type"]) == (["North", "East"], "home")
    assert ("start" in north["can"], "start" in east["can"]) == (True, False)
    assert "Only the host" in await east.ask("start")
    assert "Only the host" in await east.ask("computer", level="easy")
    await north.do("start")
    assert east["type"] == "table"


async def test_a_preference_is_the_same_one_as_in_the_chat(world):
    (north,) = await world.gather(1)
    page = await world.open_app(north)
    await page.do("prefer", name="two_taps", on=True)
    assert page["me"]["two_taps"]
    assert (await world.core.people.players.find(north.user.id)).preferences.two_taps
    assert await page.ask("prefer", name="theme", on=True)


async def test_a_groups_link_seats_a_member_who_never_started_the_bot(world):
    (north,) = await world.gather(1)
    world.telegram.join((east := world.person("East")).user, world.group)
    await world.seat([north])
    page = await world.open_app(east, token_in(showing(world.group, "Join")))
    assert (names(page), page["group"]) == (["North", "East"], "Cards")
    await north.tap("Start", world.group)
    assert len(page["hand"]) == 6
    assert not any("cannot" in message.text for message in from_bot(world.group))


async def test_a_link_does_not_agree_to_a_high_stake(world):
    north, east = await world.gather()
    await world.seat([north], "stake=1000")
    page = await world.open_app(east, token_in(showing(world.group, "Join")))
    await north.tap("Start", world.group)
    assert "ready" in page["can"]
    assert await page.ask("ready", terms=page["terms"] ^ 1)
    await page.do("ready", terms=page["terms"])
    assert page["type"] == "table"


async def test_one_who_is_dealt_without_watches_a_game_that_goes_on(world):
    north, east, south = await world.gather(3)
    world.hands = PAIR
    await world.seat([north, south], "stake=1000 lead=first")
    host = await world.open_app(north)
    page = await world.open_app(east, token_in(showing(world.group, "Join")))
    await host.do("start")
    await host.do("deal")
    await host.play("attack 6S")
    assert (page["seat"], page.table) == (None, [("6S", None)])


async def test_one_who_has_left_a_lobby_is_not_brought_back(world):
    north, east, south = await world.gather(3)
    await world.seat([north, south])
    page = await world.open_app(east, token_in(showing(world.group, "Join")))
    await page.do("leave")
    page = await world.reconnect(page.init_data)
    assert page["type"] == "home"
    await world.restart(after=2)
    page = await world.reconnect(page.init_data)
    assert [(frame["type"], frame["alert"]) for frame in page.frames] == [("home", None)]


async def test_a_lobby_that_one_has_left_does_not_return_as_a_game(world):
    north, east, south = await world.gather(3)
    await world.seat([north, south])
    page = await world.open_app(east, token_in(showing(world.group, "Join")))
    await page.do("leave")
    await north.tap("Start", world.group)
    assert page["type"] == "home"


async def test_a_member_watches_a_game_that_has_begun_even_across_a_restart(world):
    north, east, south = await world.gather(3)
    await world.deal([north, east], PAIR)
    page = await world.open_app(south, token_in(world.table))
    await north.play("6♠")
    assert (page["seat"], page["hand"], page["legal"]) == (None, [], [])
    assert page.table == [("6S", None)]
    assert await page.move("take")
    assert await page.ask("react", index=0)
    await world.restart(after=2)
    page = await world.reconnect(page.init_data)
    await east.surrender()
    assert (page["result"]["fool"], page["result"]["rematch"]) == (2, False)


async def test_a_link_to_watch_sets_a_game_against_computers_aside(world):
    north, east, south = await world.gather(3)
    await world.deal([north, east], PAIR)
    await (await world.open_app(south)).do("solo", level="easy")
    page = await world.open_app(south, token_in(world.table))
    assert [seat["name"] for seat in page["seats"]] == ["North", "East"]


async def test_strangers_and_those_expelled_may_not_watch(world):
    north, east, south = await world.gather(3)
    await world.deal([north, east], PAIR)
    world.telegram.ban(south.user, world.group, silently=True)
    for person in (south, world.person("Stranger")):
        page = await world.open_app(person, token_in(world.table))
        assert {frame["type"] for frame in page.frames} == {"home"}
        assert "group's members" in page["alert"]


async def test_those_barred_or_expelled_may_not_join(world):
    north, east, south = await world.gather(3)
    group = await world.core.people.groups.find(world.group.id)
    await world.core.tables.hosting.bar(group, world.player_id(east.user.id), barred=True)
    world.telegram.ban(south.user, world.group, silently=True)
    await world.seat([north])
    token = token_in(showing(world.group, "Join"))
    for person, why in ((east, "barred"), (south, "group's members")):
        page = await world.open_app(person, token)
        assert why in page["alert"]
        assert why in await page.ask("join", token=token, terms=0)
        assert page["type"] == "home"


async def test_a_ban_ends_a_lobby_seat_and_bars_every_way_in(world):
    moderator = await world.moderator()
    people = await world.gather()
    north, east = await open_apps(world, people)
    await north.do("open")
    await east.do("join", token=north["token"], terms=north["terms"])
    await moderator.browse(file_of(world, people[1]), "Ban for good", "Other abuse")
    assert east["type"] == "home"
    assert "Banned" in await east.ask("join", token=north["token"], terms=0)
    assert "Banned" in await east.ask("quick")
    assert "Banned" in await east.ask("open")
    assert "Banned" in await east.ask("solo", level="easy")


async def test_a_private_table_is_unlisted_and_its_game_cannot_be_watched(world):
    north, east, south = await world.gather(3)
    await north.browse("/play", "Private table")
    host, outsider = await open_apps(world, [north, south])
    token = host["token"]
    assert (host["kind"], (await outsider.look("tables"))["rows"]) == ("private", [])
    await world.open_app(east, token)
    await host.do("start")
    late = await world.open_app(south, token)
    assert late["type"] == "home"
    assert "already begun" in str([frame["alert"] for frame in late.frames + outsider.frames])


async def test_a_made_up_link_leads_home(world):
    page = await world.open_app(world.person("North"), "' OR 1=1 --é")
    assert (page["type"], page["alert"]) == ("home", "This lobby is closed.")


async def test_a_deleted_account_loses_its_socket(world):
    (north,) = await world.gather(1)
    page = await world.open_app(north)
    await world.core.moderation.accounts.delete(await world.core.people.players.find(north.user.id))
    assert await page.closed() == 4401


async def test_the_first_frame_after_a_groups_link_is_its_table(world):
    north, east = await world.gather()
    await north.say("/durak", world.group)
    world.telegram.lag = 0.05
    page = await world.open_app(east, token_in(showing(world.group, "Join")))
    assert page.frames[0]["type"] == "lobby"
