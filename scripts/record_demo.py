"""Film a newcomer's first bouts in `durak sandbox` as docs/mini-app.gif.

Run it after changing the Mini App's looks: `uv run python scripts/record_demo.py`.
The page's time moves one frame for each screenshot, so any machine makes a smooth film.
"""

import asyncio
import json
import multiprocessing
import os
import shutil
import socket
import sys
from base64 import b64decode
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import Any
from unittest.mock import patch

from PIL import Image
from playwright.async_api import (
    Browser,
    CDPSession,
    Locator,
    Page,
    WebSocketRoute,
    async_playwright,
)

from bot.commands.sandbox import demo
from engine import Card
from engine.cards import full_deck

GIF = Path(__file__).parent.parent / "docs/mini-app.gif"
MOST_BYTES = 1_500_000
WIDTH, HEIGHT = 336, 600
GIF_SIZE = (280, 500)  # as wide as the README shows it
COLOURS = 224
FRAME_MS = 40
THINK_MS = 600
PATIENCE_SECONDS = 120

# A fixed deal, in which the computer has little choice but to follow the script.
OWN_HAND = "6H 7S 7D 9S KC AH"
COMPUTERS_HAND = "JS QD 8C 10H KH AC"
FIRST_DRAWN = "JD QC 9C 10S"
TRUMP_CARD = "9H"
BOUTS = 2

_STEP = """milliseconds => {
  for (const motion of document.getAnimations()) {
    // Endless ones, like the glow, would repaint the film's every frame.
    if (motion.effect.getComputedTiming().endTime < Infinity) motion.currentTime += milliseconds;
  }
}"""
_SHOW_FINGER = """() => {
  const finger = document.documentElement.appendChild(document.createElement("div"));
  finger.style.cssText = `position: fixed; left: -17px; top: -17px; width: 34px; height: 34px;
    z-index: 9999; pointer-events: none; opacity: 0; transition: opacity 120ms;
    border-radius: 50%; background: #1236; box-shadow: 0 0 0 2px #fff, 0 0 0 3px #0006`;
  addEventListener("pointermove", ({ x, y }) => (finger.style.translate = `${x}px ${y}px`), true);
  addEventListener("pointerdown", () => (finger.style.opacity = 1), true);
  addEventListener("pointerup", () => (finger.style.opacity = 0), true);
}"""

Point = tuple[float, float]
Frame = dict[str, Any]


def run_sandbox(port: int) -> None:
    pairs = zip(OWN_HAND.split(), COMPUTERS_HAND.split(), strict=True)
    *top, trump = map(Card.parse, [*chain(*pairs), *FIRST_DRAWN.split(), TRUMP_CARD])
    deck = (*top, *(card for card in full_deck(36) if card not in (*top, trump)), trump)
    os.environ["LOG_LEVEL"] = "WARNING"
    with patch("bot.core.tables.dealer.shuffle", lambda lobby, _proof: (lobby.seats, deck)):
        demo(port)


class Film:
    def __init__(self, page: Page, devtools: CDPSession) -> None:
        self.page = page
        self._devtools = devtools
        self.shots: list[Image.Image] = []
        self._tables: asyncio.Queue[tuple[WebSocketRoute, Frame]] = asyncio.Queue()

    async def open(self, address: str) -> None:
        await self.page.route_web_socket("**/socket", self._hold_tables_back)
        await self.page.clock.install(time=0)
        await self.page.clock.pause_at(3600)
        await self.page.goto(address)
        await self.page.get_by_role("button", name="Deal").wait_for()
        await self.page.screenshot(animations="disabled")  # ends the home screen's entrance
        await self.page.evaluate(_SHOW_FINGER)
        await self._devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def _hold_tables_back(self, page: WebSocketRoute) -> None:
        """The server lives in real time, so its moves wait until the film is ready for them."""
        server = page.connect_to_server()

        def receive(text: str | bytes) -> None:
            frame = json.loads(text)
            if frame["type"] != "table":
                return page.send(text)
            server.send(json.dumps({"type": "seen", "seq": frame["seq"]}))
            return self._tables.put_nowait((page, frame))

        server.on_message(receive)

    async def next_table(self) -> Frame:
        """Film the next change of the table, until the page has acted it out."""
        page, frame = await asyncio.wait_for(self._tables.get(), PATIENCE_SECONDS)
        if frame["events"] and frame["events"][0].get("seat") not in (None, frame["seat"]):
            await self.roll(THINK_MS)
        page.send(json.dumps(frame))
        while not await self.page.locator(f'.stage[data-seq="{frame["seq"]}"]').count():
            await self.roll(FRAME_MS)
        return frame

    async def roll(self, milliseconds: int) -> None:
        for _ in range(milliseconds // FRAME_MS):
            await self.page.evaluate(_STEP, FRAME_MS)
            await self.page.clock.run_for(FRAME_MS)
            shot = await self._devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})
            self.shots.append(Image.open(BytesIO(b64decode(shot["data"]))).convert("RGB"))

    async def tap(self, label: str) -> None:
        await self.page.mouse.move(*await _point_on(self.page.get_by_role("button", name=label)))
        await self.page.mouse.down()
        await self.roll(200)
        await self.page.mouse.up()

    async def drag(self, card: str, target: str | None) -> None:
        x, y = await _point_on(self._card(card), across=0.35, down=0.4)
        to_x, to_y = await _point_on(self._card(target)) if target else (WIDTH / 2, HEIGHT * 0.45)
        await self.page.mouse.move(x, y)
        await self.page.mouse.down()
        await self.roll(120)
        steps = 11
        for step in range(1, steps + 1):
            eased = 3 * (step / steps) ** 2 - 2 * (step / steps) ** 3
            await self.page.mouse.move(x + (to_x - x) * eased**1.5, y + (to_y - y) * eased)
            await self.roll(FRAME_MS)
        await self.roll(120)
        await self.page.mouse.up()

    def _card(self, card: str) -> Locator:
        return self.page.locator(f'[data-card="{card}"]')


async def _point_on(place: Locator, across: float = 0.5, down: float = 0.5) -> Point:
    box = await place.bounding_box()
    assert box, f"{place} is not on the screen"
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


async def play(film: Film) -> None:
    await film.roll(600)
    await film.tap("Deal")
    frame = await film.next_table()
    await film.roll(1200)
    while frame["bout"] <= BOUTS:
        if frame["duty"] in ("lead", "defend", "pass"):
            await film.roll(600)
            await _move(film, frame)
        while not (frame := await film.next_table())["events"]:
            pass
    await film.roll(1600)


async def _move(film: Film, frame: Frame) -> None:
    """The lowest card that can be laid, and a trump only in defence."""
    lays = [(Card.parse(move.split()[-1]), move) for move in frame["legal"] if " " in move]
    trumps = Card.parse(frame["trump"]).suit
    lays = [lay for lay in lays if lay[0].suit != trumps or frame["duty"] == "defend"]
    if not lays:
        return await film.tap("Take" if frame["duty"] == "defend" else "Done")
    _, move = min(lays, key=lambda lay: (lay[0].suit == trumps, lay[0].rank))
    kind, *cards = move.split()
    return await film.drag(cards[-1], cards[0] if kind == "beat" else None)


def save(shots: list[Image.Image], path: Path) -> None:
    """One palette and no dithering, so that what stands still costs nothing."""
    shots = [shot.resize(GIF_SIZE, Image.Resampling.HAMMING) for shot in shots]
    palette = _palette_for(shots[::10])
    first, *rest = (shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots)
    options = {"duration": FRAME_MS, "loop": 0, "palette": palette.getpalette(), "optimize": True}
    first.save(path, save_all=True, append_images=rest, **options)


def _palette_for(shots: list[Image.Image]) -> Image.Image:
    width, height = (side // 3 for side in GIF_SIZE)
    strip = Image.new("RGB", (width, height * len(shots)))
    for n, shot in enumerate(shots):
        strip.paste(shot.resize((width, height), Image.Resampling.NEAREST), (0, height * n))
    return strip.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1)


async def _launch_address(browser: Browser, port: int) -> str:
    """The first click: Play now."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", port)):
                    break
            await asyncio.sleep(0.2)
    async with await browser.new_page() as page:
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        await page.goto(f"http://127.0.0.1:{port}")
        await page.get_by_role("button", name="Play now").last.click()
        return await page.locator("iframe").get_attribute("src") or ""


async def record(port: int) -> list[Image.Image]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu", "--disable-lcd-text"]
        )
        address = await _launch_address(browser, port)
        page = await browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        film = Film(page, await page.context.new_cdp_session(page))
        await film.open(address)
        await play(film)
        return film.shots


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    sandbox = multiprocessing.Process(target=run_sandbox, args=[port])
    sandbox.start()
    try:
        shots = asyncio.run(record(port))
    finally:
        sandbox.terminate()
    save(shots, GIF)
    size = GIF.stat().st_size
    print(f"{GIF}: {len(shots) * FRAME_MS / 1000} s, {size:,} bytes")
    if size > MOST_BYTES:
        sys.exit(f"That is over {MOST_BYTES:,}: film less, or make the picture smaller.")


if __name__ == "__main__":
    main()
