"""The page against the real commands, each in a process of its own."""

from tests.bot.miniapp.browser.hands import Keyboard
from tests.bot.miniapp.browser.phone import launch_address
from tests.bot.sandbox.browser import DESKTOP
from tests.bot.story.process import Process
from tests.bot.test_demo import running

FACTS = ("table", "hand", "pairs", "talon", "bout", "legal")


def must_move(frame):
    return frame["duty"] in ("lead", "defend")


async def test_two_clicks_in_the_sandbox_deal_a_game_against_the_computer(tmp_path, new_phone):
    async with running(tmp_path) as sandbox:
        phone = await new_phone(viewport=DESKTOP)
        await phone.page.goto(sandbox.address)
        await phone.tap("Play now")
        phone.app = phone.page.frame_locator("iframe")
        await phone.tap("Deal")
        frame = await phone.shows(must_move)
        assert sorted(seat["computer"] for seat in frame["seats"]) == [False, True]
        assert sorted(await phone.hand()) == sorted(frame["hand"])
        await Keyboard(phone).play(frame["legal"][0])
        await phone.page.close()


async def test_after_the_bot_is_killed_the_page_comes_back_to_the_same_turn(
    tmp_path, port, new_phone
):
    async with Process(tmp_path) as process:
        url = f"http://127.0.0.1:{port}/"
        process.environment |= {"APP_URL": url, "APP_PORT": str(port), "TURN_SECONDS": "600"}
        await process.start()
        people = await process.gather()
        await process.seat(people)
        await people[0].tap("Start", process.group)
        await process.telegram.until(lambda: any("lead a card" in p.heard for p in people), 30)
        leader, defender = sorted(people, key=lambda person: "lead a card" not in person.heard)
        await leader.play(leader.idea())

        phone = await new_phone()
        await phone.page.goto(launch_address(url, process.telegram.init_data(defender.user)))
        before = await phone.shows(must_move)
        await process.kill()
        await phone.sees("Reconnecting…")
        await process.start()
        after = await phone.shows(lambda frame: frame["seq"] > before["seq"])

        assert [after[fact] for fact in FACTS] == [before[fact] for fact in FACTS]
        assert not await phone.app.get_by_text("Reconnecting…").count()
        await Keyboard(phone).play("take")
        await process.telegram.until(lambda: f"{defender.name} t" in leader.sees, 30)
        assert not (await phone.shows())["over"]
        await phone.page.close()
    # The browser itself logs each try at a closed port.
    phone.faults[:] = [fault for fault in phone.faults if "WebSocket connection" not in fault]
