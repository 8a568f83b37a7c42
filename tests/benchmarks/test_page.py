"""The Mini App's page in Chromium: `uv run pytest -m benchmark -s tests/benchmarks/test_page.py`.

The browser has no GPU, so every frame is painted by the processor. Figures are medians of rounds.
"""

import asyncio
import json
import re
from contextlib import asynccontextmanager
from statistics import median

import pytest

from bot.locales import LANGUAGES
from tests.bot.miniapp.browser.phone import launch_address
from tests.bot.sandbox.browser import PHONE, chromium, needs_chromium
from tests.bot.story.world import World

ROUNDS = 3
SLOW_DOWN = 4
BYTES_A_SECOND = 1_600_000 / 8
LOBBY_SECONDS = 2
DEAL_SECONDS = 1.6
MOVE_SECONDS = 0.4
SWEEP_SECONDS = 1.8

HANDS = "6S 6H 7D | 7S 7H 8D | 6D 2S | 7C 2H | 6C 2D | 8C 3S"
# Six cards are thrown in from all round the table. Then the defender takes, and all draw.
BOUT = [
    (1, "attack 6S"),
    (2, "beat 6S 7S"),
    (1, "attack 6H"),
    (2, "beat 6H 7H"),
    (1, "pass"),
    (3, "attack 6D"),
    (2, "beat 6D 8D"),
    (4, "attack 7C"),
    (5, "attack 6C"),
    (6, "attack 8C"),
    (2, "take"),
]
# Resolves once the element is in the page and the frame that holds it has been painted.
WATCH = """selector => window.ready = new Promise(resolve => {
  const look = () => document.querySelector(selector)
    ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
  look();
})"""


@pytest.fixture
async def world(tmp_path):
    async with World(tmp_path, mini_app=True, settings={"turn_seconds": 600}) as world:
        yield world


@asynccontextmanager
async def phone(browser, **options):
    """A page with an empty cache, and the session that can slow it down."""
    context = await browser.new_context(viewport=PHONE, is_mobile=True, has_touch=True, **options)
    page = await context.new_page()
    yield page, await context.new_cdp_session(page)
    await context.close()


def address(world, person):
    return launch_address(world.app_url, world.telegram.init_data(person.user))


async def traced(browser, page, action):
    categories = ["disabled-by-default-devtools.timeline.frame"]
    await browser.start_tracing(page=page, categories=categories)
    await action
    return json.loads(await browser.stop_tracing())["traceEvents"]


def count_frames(trace):
    """How many frames had something new to show, and two shares of them.

    The first is Chromium's own count of dropped frames: those whose lateness broke a motion. The
    second adds those that came late while nothing moved yet, as before a card sets off.
    """
    frames, dropped, late = set(), set(), set()
    for event in trace:
        if event["name"] == "PipelineReporter" and event["ph"] == "b":
            report = event["args"]["frame_reporter"]
            frame = report["frame_source"], report["frame_sequence"]
            if report["state"] != "STATE_NO_UPDATE_DESIRED":
                frames.add(frame)
            if report["affects_smoothness"]:
                dropped.add(frame)
            if report["state"] == "STATE_DROPPED":
                late.add(frame)
    return len(frames), len(dropped) / len(frames), len(dropped | late) / len(frames)


async def deal_and_bout(world, browser, density):
    """The traces of both, as the fourth of six players sees them."""
    people = await world.gather(6)
    world.hands = HANDS
    await world.seat(people, "lead=first deck=52 first-five=off")
    apps = [await world.open_app(person) for person in people]

    async def deal():
        assert not await apps[0].request("start")
        await page.evaluate(WATCH, ".stage[data-seq]")
        await asyncio.sleep(DEAL_SECONDS)

    async def bout():
        for seat, move in BOUT:
            app = apps[seat - 1]
            assert not await app.request("move", seq=app["seq"], move=move), move
            await asyncio.sleep(MOVE_SECONDS)
        await asyncio.sleep(SWEEP_SECONDS)

    async with phone(browser, device_scale_factor=density) as (page, session):
        await page.goto(address(world, people[3]))
        await page.wait_for_selector(".lobby")
        await asyncio.sleep(LOBBY_SECONDS)
        await session.send("Emulation.setCPUThrottlingRate", {"rate": SLOW_DOWN})
        traces = [await traced(browser, page, deal()), await traced(browser, page, bout())]
        assert apps[3]["bout"] == 2
        assert await page.locator(".pairs [data-card]").count() == 0
    for app in apps:
        await app.close()
    return traces


@pytest.mark.benchmark
@needs_chromium
@pytest.mark.parametrize("density", [1, 2])
async def test_dropped_frames(world, density):
    async with chromium() as browser:
        rounds = [await deal_and_bout(world, browser, density) for _ in range(ROUNDS)]
    for title, traces in zip(("The deal", "A bout"), zip(*rounds, strict=True), strict=True):
        frames, dropped, late = zip(*map(count_frames, traces), strict=True)
        print(
            f"\n{title}, six players, 390x844 at {density}x, CPU {SLOW_DOWN} times slower:"
            f" {median(dropped):.1%} of {median(frames)} frames dropped, at worst"
            f" {max(dropped):.1%} (target: under 5%); dropped or late {median(late):.1%}"
        )


async def opening(browser, url, selector, latency):
    """Seconds until the element is on the screen, the requests so far, and their bytes."""
    link = dict.fromkeys(("downloadThroughput", "uploadThroughput"), BYTES_A_SECOND)
    async with phone(browser) as (page, session):
        await session.send("Network.enable")
        await session.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": latency, **link}
        )
        await page.add_init_script(f"({WATCH})({json.dumps(selector)})")
        await page.goto(url, wait_until="commit")
        ready = await page.evaluate("window.ready")
        entries = await page.evaluate("performance.getEntries().map(entry => entry.toJSON())")
    sizes = [e["transferSize"] for e in entries if e.get("transferSize") and e["startTime"] < ready]
    return ready / 1000, len(sizes), sum(sizes)


@pytest.mark.benchmark
@needs_chromium
@pytest.mark.parametrize("latency", [50, 150])
async def test_time_until_playable(world, latency):
    leader, *_ = await world.game(HANDS, "deck=52")
    screens = {
        "Home": (world.person("Newcomer"), ".hero .gold"),
        "A table of six": (leader, ".hand [role=button]"),
    }
    async with chromium() as browser:
        for title, (person, selector) in screens.items():
            url = address(world, person)
            rounds = [await opening(browser, url, selector, latency) for _ in range(ROUNDS)]
            seconds, requests, sizes = zip(*rounds, strict=True)
            print(
                f"\n{title}, empty cache, HTTP/1.1 at 1.6 Mbit/s with a round trip of {latency} ms:"
                f" playable after {median(seconds):.2f} s, at worst {max(seconds):.2f} s"
                f" (target: 1.5 s); {max(requests)} requests, {max(sizes) / 1000:.0f} KB"
            )


async def test_all_that_the_first_table_needs_is_under_200_kb_compressed(world):
    async def size(path):
        async with world.http.get(world.app_url + path, auto_decompress=False) as response:
            assert response.headers["Content-Encoding"] == "gzip"
            return len(await response.read())

    async with world.http.get(world.app_url) as response:
        files = {"", *re.findall(r'"(v/.+?)"', await response.text())}
    words = max([await size(f"words/{language}") for language in LANGUAGES])
    total = words + sum([await size(path) for path in files])
    print(f"\nIts files and the longest language: {total / 1000:.0f} KB")
    assert total < 200_000
