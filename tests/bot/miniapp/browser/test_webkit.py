"""A whole game in WebKit, by the mouse's real events, and then the screens round it."""

import asyncio
from base64 import b64decode
from pathlib import Path

import pytest

from tests.bot.miniapp.browser.hands import BARE_POINT
from tests.bot.miniapp.browser.phone import LOOK_MS, launch_address
from tests.bot.miniapp.browser.test_walk import LOADED, SCREENSHOTS
from tests.bot.miniapp.browser.webkit import INSTALLED, webkit
from tests.bot.miniapp.steps import open_apps

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not INSTALLED, reason="there is no WebKitWebDriver or xvfb-run on PATH"),
    pytest.mark.world(mini_app=True, settings={"turn_seconds": 600}),
]

NOTE_FAULTS = """() => {
  window.faults = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation", "broken"])
    addEventListener(type, (e) => faults.push(`${type} ${e.message ?? e.reason ?? e.blockedURI}`));
}"""
POINT = f"""(selector, text) => {{
  const found = [...document.querySelectorAll(selector)].find(e => e.textContent.includes(text));
  return found && ({BARE_POINT})(found);
}}"""
SHOWS = """(duty, laid, held) => document.querySelector(".stage[data-seq]")?.dataset.duty === duty
  && document.querySelectorAll(".pairs [data-card]").length === laid
  && document.querySelectorAll(".hand [data-card]").length === held"""
TEXT = "() => document.querySelector('main').innerText"


async def point_on(browser, selector, text=""):
    return await browser.until(POINT, selector, text)


async def press(browser, selector, text=""):
    await point_on(browser, selector, text)
    await asyncio.sleep(LOOK_MS / 1000)
    await browser.drag(await point_on(browser, selector, text))


async def make(browser, move):
    kind, *cards = move.split()
    if not cards:
        return await press(browser, ".action button")
    await asyncio.sleep(LOOK_MS / 1000)
    x, y = start = await point_on(browser, f'[data-card="{cards[-1]}"]')
    end = await point_on(browser, f'[data-card="{cards[0]}"]') if kind == "beat" else (x, y / 2)
    return await browser.drag(start, (x, y - 30), end)


async def picture(browser, name):
    if SCREENSHOTS:
        image = b64decode(await browser.call("/screenshot", method="GET"))
        await asyncio.to_thread(Path(SCREENSHOTS, f"webkit-{name}.png").write_bytes, image)


async def test_a_game_is_played_to_its_end_and_every_tab_opens(world, port, tmp_path):
    people = await world.game(2, "deck=24")
    # The first only tells the test what the browser's player may do.
    own, other = await open_apps(world, people)
    async with webkit(world.http, port, tmp_path) as browser:
        await browser.call("/window/rect", {"width": 450, "height": 800})
        address = launch_address(world.app_url, world.telegram.init_data(people[0].user))
        await browser.call("/url", {"url": address})
        await browser.run(NOTE_FAULTS)
        while not own["over"]:
            if move := other.idea():
                await other.play(move)
                continue
            seq, laid = own["seq"], sum(1 + bool(cover) for _, cover in own.table)
            await browser.until(SHOWS, own["duty"], laid, len(own["hand"]))
            await picture(browser, "table")
            await make(browser, own.idea())
            await own.until(lambda seq=seq: own["seq"] > seq)
            await world.settle()
        assert own["result"]["ending"] == "played-out"

        await point_on(browser, ".result .scores")
        await picture(browser, "result")
        await press(browser, ".result button", "Home")
        tabs = {"Boards": "Season", "Friends": "No friends yet", "Shop": "Premium"}
        for tab, words in (tabs | {"Play": "Quick game", "Profile": "History"}).items():
            await press(browser, ".tab", tab)
            await browser.until(f"words => ({LOADED})() && ({TEXT})().includes(words)", words)
            await picture(browser, tab.lower())
        await press(browser, ".entry", "History")
        await press(browser, ".entry", "East")
        await point_on(browser, ".scrubber input")
        await picture(browser, "replay")
        assert await browser.run("() => faults") == []
