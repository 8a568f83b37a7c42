"""A group's tables, events and settings, from the Mini App."""

from engine.scoring.calendar import DAY, day_start
from tests.bot.miniapp.steps import open_apps, with_the_app
from tests.bot.miniapp.town import HOUR, announce, group_of, members
from tests.bot.story import cups
from tests.bot.story.puzzles import ideas, written

pytestmark = with_the_app


async def test_a_table_opened_in_the_app_is_posted_in_the_group_and_listed_for_members(world):
    people = await members(world, 3)
    north, east = await open_apps(world, people[:2])
    await east.look("group_tables")
    await north.do("open", where=await group_of(north), choices={"deck": "52", "stake": "0"})
    (table,) = east.shown("group_tables")
    assert (table["group"], table["stake"], north["choices"]["deck"]) == ("Cards", 0, "52")
    await people[2].tap("Join", world.group)
    await north.do("start")
    assert east.shown("group_tables")[0]["dealt"]
    await east.do("spectate", token=table["token"])
    assert (east["type"], east["seat"]) == ("table", None)


async def test_a_host_changes_the_rules_cuts_and_closes_and_a_guest_cannot(world):
    north, east = await open_apps(world, await members(world))
    await north.do("open", where="private")
    await east.do("join", token=north["token"], terms=north["terms"])
    choices = north["choices"] | {"teams": "on", "speed": "fast"}
    assert "Only the host" in await east.ask("rules", choices=choices)
    assert "Only the host" in await east.ask("close")
    assert "do not understand" in await north.ask("rules", choices={"deck": "35"})
    await north.do("rules", choices=choices)
    await east.do("cut", word="lucky")
    assert (east["teams"], east["cut"], north["cut"]) == (True, "lucky", None)
    await north.do("close")
    assert (north["type"], east["type"]) == ("home", "home")


async def test_a_tournament_is_announced_entered_watched_and_replayed(world):
    people = await members(world, 5)
    admin, entrant = await open_apps(world, people[:2])
    await entrant.look("events")
    token = await announce(world, admin, "tournament", stake="100", deck="24")
    await world.wait(6)
    assert [(e["token"], e["fee"]) for e in entrant.shown("events")] == [(token, 100)]
    for _ in range(2):
        await entrant.ask("sign_up", token=token)
    assert world.money(people[1])[0] == 900
    for person in people[2:]:
        await person.tap("Register", world.group)
    await cups.start(world)
    assert entrant["match"]

    semifinals, final = (await admin.look("event", token=token))["bracket"]["rounds"]
    assert (len(semifinals["matches"]), final["matches"][0]["sides"]) == (2, [])
    match = await admin.do("match", token=token, number=semifinals["matches"][0]["number"])
    await admin.do("spectate", token=match)
    assert (admin["match"], admin["hand"]) == (True, [])
    await entrant.close()
    await cups.play_through(world, people[1:])
    await world.wait(3)
    assert [each["place"] for each in admin.shown("event")["podium"]][:2] == [1, 2]
    assert len((await admin.look("replay", token=match))["people"]) == 2


async def test_a_night_is_signed_up_for_and_its_roll_call_answered(world):
    north, east = pages = await open_apps(world, await members(world))
    token = await announce(world, north, "night", stake="0")
    await world.wait(6)
    assert "Game night" in world.last
    for page in pages:
        await page.do("sign_up", token=token)
    await east.look("events")
    await world.wait(HOUR - 100)
    await world.wait(6)
    assert east.shown("events")[0]["calls"]
    for page in pages:
        await page.do("answer_call", token=token)
    await world.wait(100, step=10)
    assert any(frame["type"] == "table" for frame in east.frames)


async def test_only_an_admin_announces_or_calls_off_and_a_start_must_lie_ahead(world):
    north, east = await open_apps(world, await members(world))
    group = await group_of(north)
    hosts = [await page.look("hosts") for page in (north, east)]
    assert [(len(each["groups"]), each["everyone"]) for each in hosts] == [(1, False), (0, False)]
    now = int(world.clocks.now())
    form = {"kind": "tournament", "group": group, "starts_at": now + HOUR, "choices": {}}
    assert "admins" in await east.ask("announce", **form)
    assert "moderators" in await north.ask("announce", **form | {"group": None})
    assert "two minutes" in await north.ask("announce", **form | {"starts_at": now})
    assert not world.sql("SELECT * FROM events")
    token = await north.do("announce", **form)
    assert "admins" in await east.ask("call_off", token=token)
    await north.do("call_off", token=token)
    assert await east.look("events") == []


async def test_an_admin_sets_a_groups_rules_and_its_championships_dates(world):
    north, east = await open_apps(world, await members(world))
    group, today = await group_of(north), int(day_start(world.clocks.now()))
    await east.look("group", group=group)
    days = [today, today + 6 * DAY]
    dropping = (await north.look("dates", group=group, days=days))["dropping"]
    changes = [
        {"name": "rules", "choices": {"transfer": "on"}},
        {"name": "dates", "days": days, "dropping": dropping},
        {"name": "admins_open", "on": True},
    ]
    for change in changes:
        assert "admins" in await east.ask("group", group=group, change=change)
        await north.do("group", group=group, change=change)
    assert east.shown("group")["choices"]["transfer"] == "on"
    assert (await east.look("championship", group=group))["span"] == [today, today + 7 * DAY]
    assert "only admins" in await east.ask("open", where=group)
    await east.do("group", group=group, change={"name": "subscribed", "on": True})
    assert east.shown("group")["subscribed"]


async def test_a_persons_groups_are_those_they_were_seen_in_and_have_not_left(world):
    north, east = await world.gather()
    pages = await open_apps(world, [north, east])
    for page in pages:
        await page.look("groups")

    def titles():
        return [[row["title"] for row in page.shown("groups")["rows"]] for page in pages]

    club = world.telegram.add_group("Club", [north.user, east.user], admins=[north.user])
    world.telegram.add_bot(club, by=north.user)
    await world.settle()
    assert titles() == [["Club"], []]
    await east.say("/help", club)
    assert titles() == [["Club"], ["Club"]]
    world.telegram.leave(east.user, club, silently=True)
    await world.restart()
    pages = await open_apps(world, [north, east])
    assert [len((await page.look("groups"))["rows"]) for page in pages] == [1, 0]


async def test_a_weekly_night_keeps_the_admins_zone_and_is_skipped_and_then_ended(world):
    north, east = await open_apps(world, people := await members(world))
    await world.core.time_zones.report(world.player_id(people[0].user.id), "Europe/Berlin")
    form = {"kind": "night", "group": await group_of(north), "choices": {}, "repeats": 7}
    token = await north.do("announce", **form, starts_at=int(world.clocks.now()) + HOUR)
    assert "Every week (Europe/Berlin)" in (await east.look("event", token=token))["repeats"]
    await north.do("call_off", token=token)
    await world.wait(6)
    [following] = await east.look("events")
    assert "admins" in await east.ask("end_series", token=following["token"])
    await north.do("end_series", token=following["token"])
    await world.wait(6)
    assert await east.look("events") == []


async def test_a_group_shows_who_has_solved_the_puzzle_and_its_admin_has_it_posted(world):
    people = await members(world)
    north, east = await open_apps(world, people)
    group, name = await group_of(north), (await east.look("daily"))["name"]
    assert (await north.look("group", group=group))["solvers"] == []
    while winning := (await ideas(world, people[1]))[0]:
        move = {"name": name, "version": (await east.look("puzzle", puzzle=name))["version"]}
        assert await east.ask("puzzle_move", **move, move="attack 2X")
        await east.do("puzzle_move", **move, move=written(winning[0]))
        assert await east.ask("puzzle_move", **move, move=written(winning[0]))
    await world.settle()
    assert [each["tries"] for each in north.shown("group")["solvers"]] == ["1 try"]
    change = {"group": group, "change": {"name": "daily", "on": True}}
    assert "admins" in await east.ask("group", **change)
    await north.do("group", **change)
    await world.settle()
    assert north.shown("group")["settings"]["daily"]
