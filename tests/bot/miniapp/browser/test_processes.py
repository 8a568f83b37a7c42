"""The page against the real commands, each in a process of its own."""

import re
import signal
import sys

from playwright.async_api import expect

from tests.bot.miniapp.browser.hands import Keyboard
from tests.bot.miniapp.browser.phone import launch_address
from tests.bot.sandbox.browser import DESKTOP, Tab, say, tap
from tests.bot.story.process import DURAK, Process
from tests.bot.test_demo import reader_of, running, stop

FACTS = ("table", "hand", "pairs", "talon", "bout", "legal")
TURN_SECONDS = 120
# `durak`, as if it were started more than a whole turn from now.
DURAK_LATER = f"""
import runpy, time
time.time = lambda now=time.time: now() + {TURN_SECONDS + 10}
runpy.run_path({str(DURAK)!r}, run_name="__main__")
"""
COUNT_FLIGHTS = """
  window.flights = 0;
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    if (this.matches(".sprite")) window.flights++;
    return animate.apply(this, how);
  };
"""


def must_move(frame):
    return frame["duty"] in ("lead", "defend", "pass")


def my_clock_runs(frame):
    clock = frame["seats"][frame["seat"] - 1]["clock"]
    return clock and clock["running"]


async def lose_to_the_computer(phone, address):
    await phone.page.add_init_script(COUNT_FLIGHTS)
    await phone.page.goto(address)
    await tap(phone.page, "Play now")
    phone.app = phone.page.frame_locator("iframe")
    await Keyboard(phone).press("Deal")

    frame = await phone.shows(must_move)
    assert sorted(seat["computer"] for seat in frame["seats"]) == [False, True]
    assert sorted(await phone.hand()) == sorted(frame["hand"])
    assert await phone.app.locator("html").evaluate("() => flights") >= 12

    await Keyboard(phone).play(frame["legal"][0])
    # A surrender that is made on an earlier bout's table would do nothing.
    await phone.shows(lambda new: new["hand"] != frame["hand"] and must_move(new))
    await Keyboard(phone).press("Menu", "Surrender", "Yes, surrender")
    assert "You are the fool!" in await phone.result()
    await phone.page.close()


async def deal_to_ann_and_carmen(tab):
    await say(tab.group, "/durak")
    await tap(tab.page, "Add a person")
    await tap(tab.dialog, "Add")
    await expect(tab.page).to_have_title(re.compile("Carmen"))
    await tap(tab.group, "Join")
    await expect(tab.group.get_by_role("article").last).to_contain_text("Carmen")
    await tab.become("Ann")
    await tap(tab.group, "Start")


async def both_hands(tab):
    await expect(tab.group.get_by_alt_text("Photo")).to_be_visible()
    hands = []
    for name in ("Carmen", "Ann"):
        await tab.become(name)
        await expect(tab.private).to_contain_text("Trumps")
        hands.append((await reader_of(tab)).cards)
    return hands


async def test_two_clicks_deal_a_game_and_a_data_folder_keeps_statistics_and_tables(
    tmp_path, new_phone, browser
):
    async with running(tmp_path, "--data", "saved/durak") as killed:
        await lose_to_the_computer(await new_phone(viewport=DESKTOP), killed.address)
        tab = await Tab.open(browser, killed.address)
        await deal_to_ann_and_carmen(tab)
        dealt = await both_hands(tab)
        assert list(map(len, dealt)) == [6, 6]
        await tab.page.close()

    async with running(tmp_path, "--data", "saved/durak") as sandbox:
        tab = await Tab.open(browser, sandbox.address)
        assert await both_hands(tab) == dealt
        await say(tab.private, "/profile")
        await expect(tab.private).to_contain_text("the fool: 1")
        assert not tab.faults
        assert "ERROR" not in await stop(sandbox, signal.SIGINT)


async def test_a_game_goes_on_after_the_bot_is_killed_for_longer_than_a_turn(
    tmp_path, port, new_phone
):
    async with Process(tmp_path) as process:
        url = f"http://127.0.0.1:{port}/"
        process.environment |= {"APP_URL": url, "APP_PORT": str(port)}
        process.environment["TURN_SECONDS"] = str(TURN_SECONDS)
        await process.start()
        people = await process.gather()
        await process.seat(people)
        await people[0].tap("Start", process.group)
        await process.telegram.until(lambda: any("lead a card" in p.heard for p in people), 30)
        leader, defender = sorted(people, key=lambda person: "lead a card" not in person.heard)
        await leader.play(leader.idea())

        phone = await new_phone()
        await phone.page.goto(launch_address(url, process.telegram.init_data(defender.user)))
        before = await phone.shows(my_clock_runs)
        await process.kill()
        await phone.sees("Reconnecting…")
        process.command = (sys.executable, "-c", DURAK_LATER)
        await process.start()
        await phone.wait(5000)
        after = await phone.shows(lambda new: new["seq"] > before["seq"] and my_clock_runs(new))

        assert [after[fact] for fact in FACTS] == [before[fact] for fact in FACTS]
        assert not await phone.app.get_by_text("Reconnecting…").count()
        await Keyboard(phone).play("take")
        await process.telegram.until(
            lambda: re.search(f"{defender.name} (is taking|took)", leader.sees), 30
        )
        assert not (await phone.shows())["over"]
        await phone.page.close()
    # The browser itself logs each try at a closed port.
    phone.excuse("ERR_CONNECTION_REFUSED")
