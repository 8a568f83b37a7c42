"""The page in a frame, as Telegram's web clients hold it, with Telegram's own script."""

from html import escape
from pathlib import Path

import pytest

from tests.bot.miniapp.browser.hands import Mouse
from tests.bot.miniapp.browser.phone import launch_address

MODULES = Path(__file__).parents[4] / "node_modules"
SCRIPT = MODULES / "@twa-dev/sdk/dist/telegram-web-apps.js"
CLIENT = """<!doctype html><link rel="icon" href="data:,">
<script>
  const heard = new Set();
  onmessage = ({{ data }}) => heard.add(JSON.parse(data).eventType);
  const tell = (eventType, eventData) =>
    frames[0].postMessage(JSON.stringify({{ eventType, eventData }}), "*");
</script>
<iframe src="{address}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0">
</iframe>"""

pytestmark = [
    pytest.mark.world(mini_app=True),
    pytest.mark.skipif(not MODULES.exists(), reason="Telegram's script is missing: run `npm ci`"),
]


async def open_in_client(world, phone, person, version):
    page, client = phone.page, f"{world.app_url}client"
    address = launch_address(world.app_url, world.telegram.init_data(person.user), "weba", version)
    html = CLIENT.format(address=escape(address))
    await page.route(client, lambda route: route.fulfill(body=html, content_type="text/html"))
    await page.route(
        "https://telegram.org/js/telegram-web-app.js", lambda route: route.fulfill(path=SCRIPT)
    )
    await page.goto(client)
    phone.app = page.frame_locator("iframe")
    await hears(phone, "ready")


async def hears(phone, event):
    await phone.until(lambda: phone.page.evaluate("event => heard.has(event)", f"web_app_{event}"))


async def test_inside_a_web_client_the_page_and_telegram_hear_each_other(world, new_phone):
    north, east = await world.game("6S | 7S")
    phone = await new_phone()
    page = phone.page
    await open_in_client(world, phone, north, "8.0")
    for event in ("expand", "setup_swipe_behavior"):
        await hears(phone, event)
    await Mouse(phone).play("attack 6S")
    await hears(phone, "trigger_haptic_feedback")

    await page.evaluate("tell('theme_changed', { theme_params: { bg_color: '#17212b' } })")
    await phone.until(phone.app.locator("html[data-scheme=dark]").count)

    await world.settle()
    await east.surrender()
    assert "East is the fool!" in await phone.result()
    await page.evaluate("tell('back_button_pressed')")
    await phone.sees("Against the computer")


async def test_the_oldest_client_plays_and_is_asked_for_nothing_that_it_lacks(world, new_phone):
    north, east = await world.game("6S | 7S")
    phone, warnings = await new_phone(), []
    phone.page.on("console", lambda line: line.type == "warning" and warnings.append(line.text))
    await open_in_client(world, phone, north, "6.0")
    await Mouse(phone).play("attack 6S")
    await world.settle()
    assert "North led 6♠" in east.sees
    assert not [warning for warning in warnings if "not supported" in warning]
