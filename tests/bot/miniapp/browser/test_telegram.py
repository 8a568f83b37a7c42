"""The page within Telegram: in a frame, as web clients hold it, and in a native client's view."""

from html import escape
from urllib.parse import parse_qs, urlsplit

import pytest

from engine.scoring.calendar import DAY
from tests.bot.miniapp.browser.hands import Mouse
from tests.bot.miniapp.browser.phone import launch_address
from tests.bot.miniapp.steps import token_in
from tests.bot.story.people import showing

WEB_CLIENT = """<!doctype html><link rel="icon" href="data:,">
<script>
  const heard = {{}};
  onmessage = ({{ data }}) => {{
    const {{ eventType, eventData }} = JSON.parse(data);
    heard[eventType] = eventData;
  }};
  const tell = (eventType, eventData) =>
    frames[0].postMessage(JSON.stringify({{ eventType, eventData }}), "*");
</script>
<iframe src="{address}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0">
</iframe>"""
NATIVE_CLIENT = """
  window.heard = {};
  window.TelegramWebviewProxy = { postEvent: (type, json) => (heard[type] = JSON.parse(json)) };
  window.tell = (type, data) => Telegram.WebView.receiveEvent(type, data);
"""
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

pytestmark = pytest.mark.world(mini_app=True)


@pytest.fixture
def open_in(world, new_phone):
    async def open_client(platform, init_data, version="8.0"):
        phone = await new_phone()
        page, address = phone.page, launch_address(world.app_url, init_data, platform, version)
        if platform == "weba":
            html, address = WEB_CLIENT.format(address=escape(address)), f"{world.app_url}client"
            await page.route(address, lambda r: r.fulfill(body=html, content_type="text/html"))
            phone.app = page.frame_locator("iframe")
        else:
            await page.add_init_script(NATIVE_CLIENT)
        await page.goto(address)
        await hears(phone, "ready")
        return phone

    return open_client


async def hears(phone, event):
    """The data of the page's last event of this name."""
    await phone.until(lambda: phone.page.evaluate("name => name in heard", f"web_app_{event}"))
    return await phone.page.evaluate("name => heard[name]", f"web_app_{event}")


async def asked_to_open(phone):
    """The parameters of the link that the page has given to the client."""
    link = urlsplit((await hears(phone, "open_tg_link"))["path_full"])
    await phone.page.evaluate("delete heard.web_app_open_tg_link")
    assert link.path == "/durak_bot"
    return {name: value for name, (value,) in parse_qs(link.query).items()}


@pytest.mark.parametrize("platform", ["weba", "ios"])
async def test_the_page_and_telegram_hear_each_other(world, open_in, platform):
    north, east = await world.game("6S | 7S")
    phone = await open_in(platform, world.telegram.init_data(north.user), "10.1")
    page = phone.page
    await hears(phone, "expand")
    assert await hears(phone, "setup_swipe_behavior") == {"allow_vertical_swipe": False}
    await Mouse(phone).play("attack 6S")
    assert (await hears(phone, "trigger_haptic_feedback"))["type"] == "impact"

    await page.evaluate("tell('safe_area_changed', { top: 40, right: 0, bottom: 0, left: 0 })")
    await page.evaluate("tell('theme_changed', { theme_params: { bg_color: '#17212b' } })")
    await phone.until(phone.app.locator("html[data-scheme=dark]").count)
    assert (await phone.app.locator(".stage").bounding_box())["y"] == 40

    await world.settle()
    await east.surrender()
    assert "East is the fool!" in await phone.result()
    assert await hears(phone, "setup_back_button") == {"is_visible": True}
    await page.evaluate("tell('back_button_pressed')")
    await phone.sees("Against the computer")


async def test_the_oldest_client_plays_and_is_asked_for_nothing_that_it_lacks(world, open_in):
    north, east = await world.game("6S | 7S")
    phone = await open_in("weba", world.telegram.init_data(north.user), "6.0")
    await Mouse(phone).play("attack 6S")
    await world.settle()
    assert "North led 6♠" in east.sees
    asked = await phone.page.evaluate("Object.keys(heard)")
    assert asked == ["web_app_ready", "web_app_expand", "web_app_request_theme"]


async def test_the_page_is_visible_only_while_both_signals_say_so(world, open_in):
    north, _ = await world.game("6S | 7S")
    phone = await open_in("android", world.telegram.init_data(north.user))
    await phone.shows()
    page = phone.page

    async def client_says(visible):
        await page.evaluate("is_visible => tell('visibility_changed', { is_visible })", visible)

    async def reported_all():
        return len(phone.sent_of("visible")) == 6

    await client_says(False)
    await page.evaluate(SET_HIDDEN, True)
    await page.evaluate(SET_HIDDEN, False)
    await page.evaluate(SET_HIDDEN, True)
    await client_says(True)
    await page.evaluate(SET_HIDDEN, False)
    await phone.until(reported_all)
    assert [each["visible"] for each in phone.sent_of("visible")] == [False] * 5 + [True]


async def test_launch_data_that_a_client_has_kept_for_a_day_leads_on_to_the_table(world, open_in):
    north, east = await world.gather()
    await world.seat([north])
    token, yesterday = token_in(showing(world.group, "Join")), world.clocks.now() - DAY - 1
    phone = await open_in("tdesktop", world.telegram.init_data(east.user, token, yesterday))
    await phone.sees("This window has expired.")

    await Mouse(phone).press("Open it again")
    renewed = (await asked_to_open(phone))["startapp"]
    assert renewed != token
    page = await world.open_app(east, renewed)
    assert page["type"] == "lobby"
    await page.do("leave")

    await Mouse(phone).press("Go on in the chat")
    await east.say(f"/start {(await asked_to_open(phone))['start']}")
    assert page["type"] == "lobby"
    await hears(phone, "close")
