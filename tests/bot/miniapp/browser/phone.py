"""The Mini App in Chromium, with a note of all that it sends, receives and gets wrong."""

import asyncio
import json
from urllib.parse import urlencode

from tests.bot.sandbox.browser import PATIENCE_MS
from tests.bot.story.pages import whole

SMALL = {"width": 320, "height": 568}
STEP_MS = 450
# A person looks before each press. The page ignores one that comes sooner than anyone could.
LOOK_MS = 500
POLL_MS = 25


def launch_address(url, init_data, platform="sandbox", version="8.0"):
    """On every platform but the sandbox's, the page speaks to a client."""
    launch = {"tgWebAppData": init_data, "tgWebAppPlatform": platform, "tgWebAppVersion": version}
    return f"{url}#{urlencode(launch)}"


class Phone:
    """The page's timers move only as the test moves them, so the machine's speed plays no part."""

    def __init__(self, page):
        self.page = page
        self.app = page
        """The page, or the frame within it that holds the app."""
        self.frame = None
        self.moves = []
        self.sent = []
        self.faults = []
        self._unanswered = set()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.on("websocket", self._listen)

    @classmethod
    async def new(cls, browser, viewport=SMALL, **options):
        phone = cls(await browser.new_page(viewport=viewport, **options))
        await phone.page.clock.install(time=0)
        await phone.page.clock.pause_at(3600)
        return phone

    def sent_of(self, kind):
        return [request for request in self.sent if request["type"] == kind]

    def excuse(self, fault):
        self.faults[:] = [other for other in self.faults if fault not in other]

    def card(self, card):
        return self.app.locator(f'[data-card="{card}"]')

    async def hand(self, which=""):
        cards = self.app.locator(f".hand [data-card]{which}")
        return await cards.evaluate_all("cards => cards.map(card => card.dataset.card)")

    async def wait(self, milliseconds):
        await self.page.clock.fast_forward(milliseconds)

    async def until(self, condition, step=POLL_MS):
        """A longer `step` is only for waits on the page: to it, the server would seem dead."""
        async with asyncio.timeout(PATIENCE_MS / 1000):
            while not await condition():
                await self.wait(step)
                await asyncio.sleep(POLL_MS / 1000)

    async def sees(self, text):
        await self.until(self.app.get_by_text(text).count)

    async def button(self, label):
        button = self.app.get_by_role("button", name=label).last
        await self.until(button.count)
        return button

    async def moved(self, count):
        """Wait until so many moves in all are sent and answered."""

        async def answered():
            return len(self.moves) >= count and not self._unanswered

        await self.until(answered)

    async def shows(self, wanted=lambda _frame: True):
        """Wait for a table that is `wanted`, and until the page has caught up with it."""

        async def arrived():
            return self.frame and self.frame["type"] == "table" and wanted(self.frame)

        def caught_up():
            return self.app.locator(f'.stage[data-seq="{self.frame["seq"]}"]').count()

        await self.until(arrived)
        await self.until(self.app.locator(".stage").count)
        await self.until(caught_up, STEP_MS)
        return self.frame

    async def result(self):
        """The text of the result's dialog."""
        await self.shows(lambda frame: frame["result"])
        await self.wait(2 * STEP_MS)
        return await self.app.locator(".result").inner_text()

    def _listen(self, socket):
        if not socket.url.endswith("/socket"):  # the sandbox's own
            return
        socket.on("framesent", lambda text: self._sent(json.loads(text)))
        socket.on("framereceived", lambda text: self._received(json.loads(text)))

    def _sent(self, request):
        self.sent.append(request)
        # A move that is sent again after a reconnection is still one move.
        if request["type"] == "move" and request["id"] not in self._unanswered:
            self._unanswered.add(request["id"])
            self.moves.append(request["move"])

    def _received(self, message):
        if message["type"] == "answer":
            self._unanswered.discard(message["id"])
        elif "seq" in message:
            self.frame = whole(self.frame, message)
