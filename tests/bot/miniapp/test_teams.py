"""Team games over the socket."""

from tests.bot.miniapp.steps import open_apps, play_out, with_the_app

pytestmark = with_the_app


def sides(page):
    return {player["name"]: player["side"] for player in page["players"]}


async def test_a_host_chooses_pairs_and_players_pick_sides_which_a_rematch_keeps(world):
    north, east, south, west = pages = await open_apps(world, await world.gather(4))
    await north.do("open")
    assert await north.ask("rules", choices={"teams": "on stake=0"})
    presets = (await north.look("form", purpose="table"))["presets"]
    (pairs,) = [preset for preset in presets if preset["choices"]["teams"] == "on"]
    await north.do("rules", choices=north["choices"] | pairs["choices"])
    presets = (await north.look("form", purpose="table", choices=north["choices"]))["presets"]
    assert [preset["label"] for preset in presets if preset["chosen"]] == [pairs["label"]]
    assert "Still needed: 3" in north["obstacle"]
    for page in pages[1:]:
        await page.do("join", token=north["token"], terms=north["terms"])
    assert "Only the host" in await east.ask("shuffle")
    assert "Only the host" in await east.ask("rules", choices={})
    assert await east.ask("side", side=3)
    await north.do("shuffle")
    assert sorted(sides(east).values()) == [1, 1, 2, 2]
    for page in (north, east, south):
        await page.do("side", side=1)
    await west.do("side", side=2)
    assert "start" not in north["can"]
    assert await north.ask("start") == north["obstacle"]
    await south.do("side", side=2)
    await north.do("start")

    for score in ([1, 0], [2, 0]):
        seats = {seat["name"]: seat["side"] for seat in north["seats"]}
        assert seats["North"] == seats["East"] != seats["South"] == seats["West"]
        assert (north["teams"], [seat["side"] for seat in north["seats"]]) == (True, [1, 2, 1, 2])
        await south.play("resign")
        result, losers = north["result"], sorted([south["seat"], west["seat"]])
        assert (result["fool"], result["losers"]) == (south["seat"], losers)
        assert result["score"] == (score if seats["North"] == 1 else score[::-1])
        rows = [(row["place"], row["credits"]) for row in result["rows"]]
        assert rows == [(1, 50), (1, 50), (None, 0), (None, -100)]
        for page in pages:
            await page.do("rematch")


async def test_a_team_game_against_computers_is_played_out(world):
    page = await world.open_app(world.person("North"))
    await page.do("solo", level="easy", choices={"teams": "on", "transfer": "on"})
    assert page["next_defender"] == page["defender"] % 4 + 1
    await play_out(world, [page])
    result = page["result"]
    assert (result["fool"], len(result["rows"])) == (None, 4)
    assert (result["losers"], result["score"]) in [([1, 3], [0, 1]), ([2, 4], [1, 0]), ([], [0, 0])]


async def test_a_quick_game_of_pairs_takes_those_who_asked_for_pairs_and_then_computers(world):
    north, east, south = await open_apps(world, await world.gather(3))
    await north.do("quick", teams=True)
    await south.do("quick")
    await east.do("quick", teams=True)
    assert (list(sides(north)), north["capacity"], south["teams"]) == (["North", "East"], 4, False)
    assert not {"side", "shuffle", "preset"} & set(north["can"])
    assert await east.ask("side", side=1)
    await north.do("computer", level="easy")
    await east.do("ready", terms=east["terms"])
    assert (east["teams"], sum(seat["computer"] for seat in east["seats"])) == (True, 2)
