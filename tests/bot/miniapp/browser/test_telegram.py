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


async def test_inside_a_web_client_the_page_and_telegram_hear_each_other(world, new_phone):
    north, east = await world.game("6S | 7S")
    phone = await new_phone()
    page, client = phone.page, f"{world.app_url}client"
    address = launch_address(world.app_url, world.telegram.init_data(north.user), "weba")
    html = CLIENT.format(address=escape(address))
    await page.route(client, lambda route: route.fulfill(body=html, content_type="text/html"))
    await page.route(
        "https://telegram.org/js/telegram-web-app.js", lambda route: route.fulfill(path=SCRIPT)
    )
    await page.goto(client)
    phone.app = page.frame_locator("iframe")

    async def hears(event):
        await phone.until(lambda: page.evaluate("event => heard.has(event)", f"web_app_{event}"))

    for event in ("ready", "expand", "setup_swipe_behavior"):
        await hears(event)
    await Mouse(phone).play("attack 6S")
    await hears("trigger_haptic_feedback")

    await page.evaluate("tell('theme_changed', { theme_params: { bg_color: '#17212b' } })")
    await phone.until(phone.app.locator("html[data-scheme=dark]").count)

    await world.settle()
    await east.surrender()
    assert "East is the fool!" in await phone.result()
    await page.evaluate("tell('back_button_pressed')")
    await phone.sees("Against the computer")
