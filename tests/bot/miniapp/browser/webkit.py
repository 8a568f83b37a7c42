"""WebKitGTK, driven over the WebDriver protocol. An iPhone's web view has the same engine."""

import asyncio
import os
import shutil
import signal
from contextlib import asynccontextmanager, suppress
from subprocess import DEVNULL

from aiohttp import ClientConnectionError, ClientTimeout

from tests.bot.sandbox.browser import PATIENCE_MS

INSTALLED = bool(shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"))
# With no GPU, and no proxy through which a request could leave the machine.
ENVIRONMENT = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "GIO_USE_PROXY_RESOLVER": "dummy"}
POLL_SECONDS = 0.05
PATIENCE = ClientTimeout(PATIENCE_MS / 1000)


class WebKit:
    def __init__(self, http, url):
        self._http, self.url = http, url

    async def call(self, path, body=None, method="POST"):
        async with self._http.request(
            method, self.url + path, json=body, timeout=PATIENCE
        ) as response:
            value = (await response.json())["value"]
            assert response.ok, value
            return value

    async def run(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return await self.call("/execute/sync", {"script": script, "args": arguments})

    async def until(self, function, *arguments):
        async with asyncio.timeout(PATIENCE_MS / 1000):
            while not (value := await self.run(function, *arguments)):  # noqa: ASYNC110
                await asyncio.sleep(POLL_SECONDS)
        return value

    async def drag(self, *points):
        """With one point, it is a click."""
        first, *others = (
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 20} for x, y in points
        )
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        steps = [first, down, *others, up]
        await self.call("/actions", {"actions": [{"type": "pointer", "id": "1", "actions": steps}]})


@asynccontextmanager
async def webkit(http, port, folder):
    environment = os.environ | ENVIRONMENT | {"HOME": str(folder)}
    options = {"env": environment, "start_new_session": True, "stdout": DEVNULL, "stderr": DEVNULL}
    command = "xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"
    driver = await asyncio.create_subprocess_exec(*command, **options)
    browser, session = WebKit(http, f"http://127.0.0.1:{port}/session"), None
    try:
        async with asyncio.timeout(PATIENCE_MS / 1000):
            while not session:
                with suppress(ClientConnectionError):
                    session = await browser.call("", {"capabilities": {}})
                await asyncio.sleep(POLL_SECONDS)
        browser.url += f"/{session['sessionId']}"
        yield browser
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        await driver.wait()
