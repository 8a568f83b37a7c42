"""The page in Chromium, used as a person would use it."""

import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1200, "height": 800}
PATIENCE_MS = 30_000

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
expect.set_options(timeout=PATIENCE_MS)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"]
        )
        try:
            yield browser
        finally:
            await browser.close()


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
