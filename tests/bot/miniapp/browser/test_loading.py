"""A page that loads badly, is outdated or cannot run never holds a player's clock."""

import re
import shutil

import pytest

from bot.miniapp import pages
from tests.bot.miniapp.browser.hands import Mouse
from tests.bot.miniapp.browser.phone import STEP_MS, launch_address
from tests.bot.miniapp.steps import token_in
from tests.bot.story.people import showing

pytestmark = pytest.mark.world(mini_app=True)

LOAD_FAILED = "Failed to load resource"
WITHOUT_SIGNALS = """{
  const { addEventListener } = window;
  window.addEventListener = (type, listener, options) =>
    addEventListener(type, listener, options === true);
}"""


async def load(world, phone, person, token=None):
    await phone.page.goto(
        launch_address(world.app_url, world.telegram.init_data(person.user, token))
    )


async def greets(phone, times):
    async def has_greeted():
        return len(phone.sent_of("hello")) >= times

    await phone.until(has_greeted, STEP_MS)


async def test_the_page_asks_no_other_host_and_reports_the_devices_time_zone(world, new_phone):
    north, phone, asked = world.person("North"), await new_phone(timezone_id="Asia/Almaty"), []
    phone.page.on("request", lambda request: asked.append(request.url))
    init_data = world.telegram.init_data(north.user)
    await phone.page.goto(launch_address(world.app_url, init_data, "android"))
    await phone.sees("Against the computer")
    assert [url for url in asked if not url.startswith((world.app_url, "data:"))] == []
    assert str(await world.core.time_zones.of(world.player_id(north.user.id))) == "Asia/Almaty"


@pytest.mark.parametrize("file", ["main.js", "table/seat.js", "styles.css", "words/en"])
async def test_a_file_that_fails_for_a_while_is_asked_for_again(world, new_phone, file):
    north, _ = await world.game("6S | 7S")
    phone, failures = await new_phone(), []

    async def fail(route):
        failures.append(await route.fulfill(status=502))

    async def has_retried():
        return len(failures) >= 4

    await phone.page.route(f"**/{file}", fail)
    await load(world, phone, north)
    await phone.until(has_retried, STEP_MS)
    assert not phone.sent
    await phone.page.unroute(f"**/{file}")
    await greets(phone, 1)
    await Mouse(phone).play("attack 6S")
    phone.excuse(LOAD_FAILED)


async def test_a_screen_that_fails_to_load_is_there_once_the_network_is_back(world, open_app):
    phone = await open_app(world.person("North"))
    await phone.page.route("**/shop.js", lambda route: route.fulfill(status=502), times=1)
    await Mouse(phone).press("Shop")
    await phone.until(phone.app.get_by_text("Premium").count, STEP_MS)
    phone.excuse(LOAD_FAILED)


async def test_the_table_is_drawn_while_the_players_own_language_fails_to_load(world, new_phone):
    north, _ = await world.game("6S | 7S")
    await world.core.people.players.prefer(world.player_id(north.user.id), language="de")
    phone = await new_phone()
    await phone.page.route("**/words/de", lambda route: route.fulfill(status=502))
    await load(world, phone, north)
    await phone.sees("Your move")
    await phone.page.unroute("**/words/de")
    await phone.button("Menü")
    phone.excuse(LOAD_FAILED)


async def test_a_frame_is_acknowledged_only_once_it_is_drawn(world, open_app):
    north, east = await world.gather()
    world.hands = "6S | 7S"
    await world.seat([north, east], "lead=first")
    phone = await open_app(east)
    await phone.sees("The host starts the game.")
    await north.tap("Start", world.group)
    await phone.app.locator(".stage[data-seq]").wait_for()
    await north.play("6♠")
    # With its timers at a stand the page is still dealing, and the lead waits its turn.
    await phone.page.keyboard.press("a")
    while not (phone.sent_of("touch") and phone.frame["pairs"]):
        await phone.page.evaluate("0")
    assert not await phone.app.locator(".pairs [data-card]").count()
    assert phone.sent_of("seen")[-1]["seq"] < phone.frame["seq"]

    async def acknowledged():
        return phone.sent_of("seen")[-1]["seq"] == phone.frame["seq"]

    await phone.until(acknowledged)
    assert await phone.app.locator(".pairs [data-card]").count() == 1


@pytest.mark.parametrize("fault", ["an old browser", "unknown syntax", "a failed drawing"])
async def test_a_client_that_cannot_run_the_page_says_so_and_is_no_viewer(world, new_phone, fault):
    north = world.person("North", "ru")
    phone = await new_phone()
    if fault == "unknown syntax":
        script = {"body": "class { @new }", "content_type": "text/javascript"}
        await phone.page.route("**/table/board.js", lambda route: route.fulfill(**script))
    else:
        old = fault == "an old browser"
        await phone.page.add_init_script(
            WITHOUT_SIGNALS if old else "Element.prototype.replaceChildren = null"
        )
    await load(world, phone, north)
    await phone.sees("Это устройство не может показать стол.")
    await world.telegram.until(lambda: not world.connections, 30)
    await world.wait(3)
    await phone.wait(60_000)
    assert world.player_id(north.user.id) not in world.core.people.players.viewers
    assert not phone.sent_of("seen")
    assert len(phone.sent_of("hello")) == (fault == "a failed drawing")
    phone.faults.clear()


async def upgrade(world, monkeypatch, folder):
    shutil.copytree(pages.STATIC, folder)
    with (folder / "table/narration.js").open("a") as module:
        module.write("window.upgraded = true;")
    monkeypatch.setattr(pages, "STATIC", folder)
    await world.restart()


async def test_after_an_upgrade_the_page_reloads_and_follows_no_link_again(
    world, new_phone, monkeypatch, tmp_path
):
    north, east = await world.gather()
    await world.seat([north])
    phone = await new_phone()
    await load(world, phone, east, token_in(showing(world.group, "Join")))
    await Mouse(phone).press("Leave")
    await phone.sees("Against the computer")

    await upgrade(world, monkeypatch, tmp_path / "static")
    await greets(phone, 3)
    await phone.sees("Against the computer")
    assert await phone.page.evaluate("window.upgraded")
    assert [hello["fresh"] for hello in phone.sent_of("hello")] == [True, False, False]
    phone.excuse("WebSocket connection")


async def test_a_page_that_stays_outdated_stops_reloading(world, new_phone, monkeypatch):
    index = pages.Pages._index

    def stale(*arguments):
        return re.sub(r'(name="version" content=)"\w+"', r'\1"older"', index(*arguments))

    monkeypatch.setattr(pages.Pages, "_index", stale)
    await world.restart()
    phone = await new_phone()
    await load(world, phone, world.person("North"))
    await greets(phone, 4)
    await phone.sees("This device cannot show the table.")
    await phone.wait(60_000)
    assert len(phone.sent_of("hello")) == 4
    phone.excuse(LOAD_FAILED)
