"""The frames of Mini Apps in a browser, around a page that only stands still."""

import json
from urllib.parse import parse_qsl

import pytest
from aiogram.types import MenuButtonWebApp, WebAppInfo
from aiogram.utils.web_app import safe_parse_webapp_init_data
from aiohttp import web
from playwright.async_api import expect
from yarl import URL

from bot.sandbox import Telegram
from bot.sandbox.page import Room, serve_page
from bot.sandbox.server import listen
from tests.bot.sandbox.browser import PHONE, Tab, tap


@pytest.fixture
async def app_url(telegram):
    async def page(_):
        return web.Response(text="<h1>The app</h1>", content_type="text/html")

    app = web.Application()
    app.router.add_get("/{path:.*}", page)
    async with listen(app, 0) as url:
        telegram.main_web_app = url
        yield url


@pytest.fixture
async def tab(app_url, address, browser):
    tab = await Tab.open(browser, address)
    yield tab
    assert not tab.faults


async def inside(phone, script):
    heading = phone.frame_locator("iframe").get_by_role("heading", name="The app")
    await expect(heading).to_be_visible()
    return await heading.evaluate(f"() => {script}")


async def launch_of(phone):
    """What the app finds in its address's fragment."""
    return dict(parse_qsl(await inside(phone, "location.hash.slice(1)")))


async def data_of(phone, telegram):
    return safe_parse_webapp_init_data(telegram.token, (await launch_of(phone))["tgWebAppData"])


def keyboard(label, **action):
    return {"inline_keyboard": [[{"text": label, **action}]]}


async def test_one_click_starts_the_bot_and_launches_the_app_as_telegram_does(
    tab, telegram, room, fetch
):
    await tab.become("Boris")
    await tap(tab.private, "Play now")
    launch = await launch_of(tab.phone("Boris"))
    assert (launch["tgWebAppVersion"], launch["tgWebAppPlatform"]) == ("8.0", "sandbox")
    assert json.loads(launch["tgWebAppThemeParams"])["bg_color"] == "#ffffff"
    user = (await data_of(tab.phone("Boris"), telegram)).user
    assert (user.id, user.allows_write_to_pm) == (room.people[1].id, True)
    assert [update.message.text for update in await fetch()] == ["/start"]
    assert await inside(tab.phone("Boris"), "document.hasFocus()")


async def test_a_button_and_the_menu_button_each_open_their_own_address(tab, bot, room, app_url):
    hand = keyboard("Open", web_app={"url": f"{app_url}/hand"})
    await bot.send_message(room.admin.id, "Your hand", reply_markup=hand)
    menu = MenuButtonWebApp(text="Table", web_app=WebAppInfo(url=f"{app_url}/menu"))
    await bot.set_chat_menu_button(menu_button=menu)

    await tap(tab.private, "Open")
    assert await inside(tab.phone("Ann"), "location.pathname") == "/hand"
    await expect(tab.group.get_by_role("button", name="Table")).to_have_count(0)
    await tap(tab.private, "Table")
    await expect(tab.page.locator("iframe[src*='/menu#']")).to_be_visible()
    await expect(tab.page.locator("iframe")).to_have_count(1)


async def test_two_people_follow_a_link_side_by_side_and_one_closes_their_app(
    tab, bot, telegram, room, fetch
):
    link = keyboard("Sit down", url="https://t.me/durak_bot?startapp=t_1")
    await bot.send_message(room.group.id, "Lobby", reply_markup=link)
    ann, boris = tab.phone("Ann"), tab.phone("Boris")
    await tap(tab.group, "Sit down")
    await expect(ann).to_be_visible()
    await tab.become("Boris")
    await tap(tab.group, "Sit down")

    both = [await data_of(phone, telegram) for phone in (ann, boris)]
    assert [(d.user.first_name, d.user.allows_write_to_pm, d.start_param) for d in both] == [
        ("Ann", True, "t_1"),
        ("Boris", None, "t_1"),
    ]
    assert await inside(boris, "location.search") == "?tgWebAppStartParam=t_1"
    for phone in (ann, boris):
        await expect(phone).to_be_in_viewport(ratio=0.99)

    await tap(boris, "Allow")
    await expect(boris.get_by_role("button", name="Allow")).to_be_hidden()
    assert (await fetch())[-1].message.write_access_allowed

    await tap(ann, "Close")
    await expect(tab.page.locator("iframe")).to_have_attribute("title", "Boris's app")


async def test_a_chosen_size_is_exact_and_shows_whole_and_the_theme_can_be_dark(tab):
    await tab.become("Boris")
    await tap(tab.private, "Play now")
    phone = tab.phone("Boris")
    for width, height in ((320, 568), (390, 844), (844, 390), (1100, 700)):
        await phone.get_by_label("Screen size").select_option(f"{width} × {height}")
        await expect(phone.locator("iframe")).to_have_js_property("offsetWidth", width)
        await expect(phone.locator("iframe")).to_have_js_property("offsetHeight", height)
        await expect(phone.locator("iframe")).to_be_in_viewport(ratio=0.99)

    await tap(phone, "Dark theme")
    await expect(phone.get_by_label("Dark theme")).to_have_attribute("aria-pressed", "true")
    assert json.loads((await launch_of(phone))["tgWebAppThemeParams"])["bg_color"] == "#17212b"


async def test_on_a_phone_the_app_takes_the_chats_place_until_it_is_closed(tab):
    await tab.page.set_viewport_size(PHONE)
    await tab.become("Boris")
    await tap(tab.private, "Play now")
    assert await inside(tab.phone("Boris"), "innerWidth") == PHONE["width"]
    await expect(tab.private).to_be_hidden()
    await tap(tab.phone("Boris"), "Close")
    await expect(tab.private).to_be_visible()


async def test_an_open_app_is_launched_again_for_the_next_runs_token(app_url, browser):
    first, second = (Telegram(token, main_web_app=app_url) for token in ("1:A", "1:B"))
    async with serve_page(Room(first)) as address:
        tab = await Tab.open(browser, address)
        await tap(tab.private, "Play now")
        await data_of(tab.phone("Ann"), first)
        frame = tab.page.locator("iframe")
        stale = await frame.get_attribute("src")
    async with serve_page(Room(second), URL(address).port):
        await expect(frame).not_to_have_attribute("src", stale)
        assert (await data_of(tab.phone("Ann"), second)).user.first_name == "Ann"
