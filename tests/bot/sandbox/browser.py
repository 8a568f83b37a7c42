"""The page in Chromium, used as a person would use it."""

import re
import shutil
import subprocess
import time
from contextlib import asynccontextmanager, contextmanager

import pytest
from playwright.async_api import async_playwright, expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1200, "height": 800}
PATIENCE_MS = 30_000
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    # No request can leave the machine.
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
# For a browser that Playwright does not start itself.
UNATTENDED = [
    "--headless",
    "--no-sandbox",
    "--no-first-run",
    "--no-startup-window",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--disable-component-extensions-with-background-pages",
    "--disable-field-trial-config",
    "--hide-scrollbars",
    "--password-store=basic",
    # Else each window loads pages for an address bar that nobody sees, which takes a second.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess",
]

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
expect.set_options(timeout=PATIENCE_MS)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        try:
            yield browser
        finally:
            await browser.close()


@contextmanager
def lasting_chromium(folder):
    """The address of a browser that outlives any one test's event loop."""
    log = folder / "log"
    options = ["--remote-debugging-port=0", f"--user-data-dir={folder}", *FLAGS, *UNATTENDED]
    with log.open("w") as file, subprocess.Popen([CHROMIUM, *options], stderr=file) as process:
        try:
            deadline = time.monotonic() + PATIENCE_MS / 1000
            while not (address := re.search(r"(ws://\S+)\n", log.read_text())):
                assert process.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.05)
            yield address[1]
        finally:
            process.kill()


class Tab:
    """`faults` gathers script errors, and whatever the page's own policy had to block."""

    def __init__(self, page):
        self.page = page
        self.group = page.locator("#group")
        self.private = page.locator("#private")
        self.dialog = page.get_by_role("dialog")
        self.faults = []
        page.on("pageerror", self.faults.append)
        page.on("console", lambda line: "Policy" in line.text and self.faults.append(line.text))

    @classmethod
    async def open(cls, browser, address, size=DESKTOP):
        tab = cls(await browser.new_page(viewport=size, reduced_motion="reduce"))
        await tab.page.goto(address)
        await expect(tab.page.locator(".person").first).to_be_visible()
        return tab

    def phone(self, name):
        """The frame of this person's Mini App."""
        return self.page.get_by_role("region", name=f"{name}'s app")

    async def become(self, name):
        person = self.page.get_by_role("navigation").get_by_role("button", name=name)
        await person.click()
        await expect(person).to_have_attribute("aria-pressed", "true")


async def say(chat, text):
    await chat.get_by_role("textbox").press_sequentially(f"{text}\n")


async def tap(place, label):
    await place.get_by_role("button", name=label).last.click()
