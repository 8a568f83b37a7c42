"""The bonus, the shop, a player's games and their data, from the Mini App."""

import json

import pytest

from bot.miniapp.files import KEPT_SECONDS
from tests.bot.miniapp.steps import open_apps, with_the_app
from tests.bot.miniapp.town import play
from tests.bot.story.scripts import PAIR

pytestmark = with_the_app


async def fetch(world, address):
    async with world.http.get(world.app_url + address) as response:
        return await response.text() if response.ok else response.status


async def test_the_bonus_a_theme_and_premium_are_paid_once_however_often_they_are_tapped(world):
    (north,) = await world.gather(1)
    page = await world.open_app(north)
    bonus = (await page.look("purse"))["bonus"]
    assert [bool(await page.ask("bonus")) for _ in range(2)] == [False, True]
    assert world.money(north)[0] == 1000 + bonus["credits"]

    shop = await page.look("shop")
    ware = next(each for each in shop["shelves"][0]["items"] if each["price"] and not each["owned"])
    world.set_money(north, coins=0)
    assert (await page.ask("equip", name=ware["name"], buying=True)).endswith("you have 0.")
    world.set_money(north, coins=1000)
    for _ in range(2):
        await page.ask("equip", name=ware["name"], buying=True)
        await page.ask("premium", until=shop["premium"]["until"])
    assert page.shown("purse")["coins"] == 1000 - ware["price"] - shop["premium"]["price"]
    assert (page["me"]["theme"], page.shown("shop")["premium"]["active"]) == (ware["name"], True)


@pytest.mark.world(mini_app=True, settings={"payments": True, "operator_contact": "@op"})
async def test_coins_are_bought_through_an_invoice_link(world):
    (north,) = await world.gather(1)
    page = await world.open_app(north)
    coins, pack = (await page.look("purse"))["coins"], (await page.look("shop"))["packs"][0]
    assert await page.ask("invoice", coins=pack["coins"], stars=1)
    link, stars = await page.do("invoice", **pack), world.telegram.stars
    assert (await page.do("invoice", **pack), len(stars.linked)) == (link, 1)
    await stars.pay(north.user, stars.linked[link.rpartition("$")[2]])
    await world.settle()
    assert page.shown("purse")["coins"] == coins + pack["coins"]


async def test_without_payments_no_coins_are_offered(world):
    page = await world.open_app(world.person("North"))
    assert (await page.look("shop"))["packs"] == []
    assert await page.ask("invoice", coins=50, stars=50)


async def test_a_past_game_is_listed_replayed_checked_and_downloaded(world):
    people = await world.gather()
    north, _ = pages = await open_apps(world, people)
    await play(world, people, pages)
    (game,) = (await north.look("history"))["rows"]
    steps = (await north.look("replay", token=game["token"]))["steps"]
    assert list(map(len, steps[0]["hands"])) == [6, 6]
    assert [] in steps[-1]["hands"]
    deal = await north.look("deal", token=game["token"])
    assert deal["fair"]
    record = await fetch(world, await north.do("record", token=game["token"]))
    assert record.startswith("durak 1")
    assert deal["secret"] in record


async def test_the_rating_graph_ends_at_the_rating(world):
    people = await world.gather()
    pages = await open_apps(world, people)
    for _ in range(3):
        await play(world, people, pages)
    profiles = [await page.look("profile") for page in pages]
    best = max(profiles, key=lambda profile: profile["record"]["standing"]["rating"])
    assert (best["graph"][0][1], best["graph"][-1][1]) == (0, best["record"]["standing"]["rating"])


async def test_downloaded_data_is_at_a_secret_address_for_a_while(world):
    page = await world.open_app(world.person("North"))
    address = await page.do("download")
    assert await page.ask("download") == "Not so fast, please."
    assert "North" in json.dumps(json.loads(await fetch(world, address)))
    assert await fetch(world, "files/guessed/durak-data.json") == 404
    await world.wait(KEPT_SECONDS + 1)
    assert await fetch(world, address) == 404


async def test_an_account_is_deleted_but_not_in_mid_game(world):
    north, _ = await world.game(PAIR)
    page = await world.open_app(north)
    assert "finish your game" in await page.ask("delete")
    await page.play("resign")
    address = await page.do("download")
    await page.send("delete", id=0)
    assert await page.closed() == 4401
    assert await fetch(world, address) == 404
    assert not world.sql(
        "SELECT * FROM members WHERE player_id = ?", world.player_id(north.user.id)
    )


async def test_the_language_changes_what_is_shown(world):
    page = await world.open_app(world.person("North"))
    await page.look("text", subject="rules")
    await page.do("language", code="ru")
    assert page["me"]["language"] == "ru"
    assert "козыр" in str(page.shown("text")).lower()
    assert await page.ask("language", code="tlh")
