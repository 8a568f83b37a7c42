"""Render the Mini App's vector cards into the sheet of sprites that the group's picture uses.

Run it after changing bot/miniapp/static/art: `uv run python scripts/render_card_art.py`.
"""

import asyncio
import shutil
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image
from playwright.async_api import Browser, Route, async_playwright

from bot.chat.picture import art

ROOT = Path(__file__).parent.parent
VECTORS = ROOT / "bot/miniapp/static/art"
SHEET = ROOT / "bot/chat/picture/assets/cards.webp"

_PAGE = """<!doctype html><link rel="stylesheet" href="cards.css">
<body style="margin: 0; display: flex; flex-wrap: wrap">"""
_FILL = """async ([cells, width, height]) => {
  const { cardBack, cardFace, foolsCap } = await import("./cards.js");
  const { figure } = await import("./courts.js");
  const { image, line, wash } = await import("./pen.js");
  const { LETTERS, SUITS } = await import("./signs.js");
  const picture = (part, box) => Object.assign(new Image(), { src: image([part], box) });
  const makers = {
    face: (card) => cardFace(card, "JQKA"),
    back: cardBack,
    cap: foolsCap,
    bust: ([rank, suit]) => picture(figure(rank, suit), "-47 -144 100 140"),
    rank: (rank) => picture(line("#000", 18, LETTERS[rank]), "-50 -70 100 140"),
    suit: (suit) => picture(wash("#000", SUITS[suit]), "-50 -70 100 140"),
  };
  for (const [kind, name] of cells) {
    const cell = document.body.appendChild(makers[kind](name));
    Object.assign(cell.style, { width: `${width}px`, height: `${height}px` });
  }
  await Promise.all([...document.querySelectorAll("img, image")].map((each) => each.decode()));
}"""


async def render(browser: Browser) -> Image.Image:
    width, height = art.CELL
    page = await browser.new_page(viewport={"width": width * art.COLUMNS, "height": height})
    await page.route("**/*", _serve)
    await page.goto("http://localhost/art/")
    await page.evaluate(_FILL, [art.CELLS, width, height])
    return Image.open(BytesIO(await page.screenshot(full_page=True, omit_background=True)))


async def _serve(route: Route) -> None:
    """Modules cannot be imported from a file's address, so the browser's requests end here."""
    if (path := VECTORS.parent / urlsplit(route.request.url).path[1:]).is_file():
        await route.fulfill(path=path)
    else:
        await route.fulfill(body=_PAGE, content_type="text/html")


async def main() -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        (await render(browser)).save(SHEET, quality=85)


if __name__ == "__main__":
    asyncio.run(main())
