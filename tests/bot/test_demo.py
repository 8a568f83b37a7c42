"""`durak sandbox`, as a newcomer runs it."""

import asyncio
import os
import re
import signal
import socket
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace

import pytest
from playwright.async_api import TimeoutError as Missed
from playwright.async_api import expect

from bot.cli import main
from bot.commands.sandbox import app_port_beside, sandbox_settings
from bot.settings import Settings
from tests.bot.sandbox.browser import PHONE, Tab, say, tap
from tests.bot.story.people import Person, find_button
from tests.bot.story.process import DURAK

RESULT = re.compile("is the fool|no fool")
READ_MESSAGES = """articles => articles.map(article => ({
    text: [...article.querySelector(".text").childNodes].slice(0, -1).map(n => n.textContent),
    rows: [...article.querySelectorAll(".keyboard > div")].map(row =>
        [...row.children].map(button => button.textContent)),
}))"""


@asynccontextmanager
async def running(folder, *options):
    """It runs in `folder`, keeps its temporary files there, and finds an operator's `.env`."""
    (folder / ".env").write_text("BOT_TOKEN=broken\nDATABASE_PATH=real.db\n")
    process = await asyncio.create_subprocess_exec(
        *(DURAK, "sandbox", "--port", "0", *options),
        cwd=folder,
        env={"PATH": os.defpath, "TMPDIR": str(folder), "SPEEDUP": "200"},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        async with asyncio.timeout(90):
            greeting = (await process.stdout.readline()).decode()
            address = re.search(r"http://127\.0\.0\.1:\d+", greeting)
            assert address, greeting
            await process.stdout.readuntil(b"is running")
        process.address = address[0]
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def stop(process, number):
    """The rest of its log, once it has ended well."""
    process.send_signal(number)
    log, _ = await process.communicate()
    assert process.returncode == 0, log
    return log.decode()


async def reader_of(tab):
    """A player who knows only what the tab's private chat shows."""
    messages = [
        SimpleNamespace(
            sender=None,
            text="".join(shown["text"]),
            buttons=[[SimpleNamespace(text=label) for label in row] for row in shown["rows"]],
        )
        for shown in await tab.private.locator("article:not(.own)").evaluate_all(READ_MESSAGES)
    ]
    chat = SimpleNamespace(messages=dict(enumerate(messages)))
    return Person(None, SimpleNamespace(name="", chat=chat))


async def play_to_the_end(tab):
    await expect(tab.private).to_contain_text("Trumps")
    while not await tab.private.get_by_text(RESULT).count():
        player = await reader_of(tab)
        if idea := player.idea():
            label = find_button(player.hand, idea).text
            with suppress(Missed):  # the other player's move can take the button away
                await tab.private.get_by_text(label, exact=True).last.click(timeout=2000)
            await expect(tab.private.locator("[aria-busy]")).to_have_count(0)
        await asyncio.sleep(0.03)


async def test_two_people_play_a_whole_game_on_the_page_and_no_file_is_left(browser, tmp_path):
    async with running(tmp_path) as sandbox, asyncio.timeout(240):
        ann = await Tab.open(browser, sandbox.address)
        await tap(ann.private, "Start")
        await say(ann.group, "/durak deck=24")

        boris = await Tab.open(browser, sandbox.address, PHONE)
        await boris.become("Boris")
        await tap(boris.page, "Card night")
        await tap(boris.group, "Join")  # leads to the private chat, and starts the bot there
        await expect(ann.group.get_by_role("article").last).to_contain_text("Boris")
        await tap(ann.group, "Start")

        await asyncio.gather(play_to_the_end(ann), play_to_the_end(boris))
        await expect(ann.group).to_contain_text(RESULT)
        await expect(ann.private).not_to_contain_text("Ran out of time")
        assert not ann.faults + boris.faults

        assert list(tmp_path.glob("durak-sandbox-*/sandbox.db"))
        assert not re.search("ERROR|Traceback", await stop(sandbox, signal.SIGTERM))
        await expect(ann.page.get_by_role("alert")).to_contain_text("has stopped")
        assert [path.name for path in tmp_path.iterdir()] == [".env"]


def test_the_app_takes_the_next_port_or_else_any_free_one():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert app_port_beside(port - 1) not in (0, port)
    assert app_port_beside(port - 1) == port
    assert 0 < app_port_beside(65_535) <= 65_535


@pytest.mark.parametrize(
    ("file", "complaint"), [("data", "cannot keep data in"), ("data/sandbox.json", "is damaged")]
)
def test_an_unusable_data_folder_is_one_clear_line(capsys, monkeypatch, tmp_path, file, complaint):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text("{broken")
    assert main(["sandbox", "--port", "0", "--data", str(tmp_path / "data")]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert complaint in line
    assert (tmp_path / file).read_text() == "{broken"


def test_of_the_operators_settings_it_takes_only_the_harmless_three(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("BOT_TOKEN=1:REAL\n")
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.setenv(name.upper(), "7")
    monkeypatch.setenv("LOG_LEVEL", "error")
    taken = sandbox_settings().model_dump(exclude_defaults=True)
    assert taken == {"turn_seconds": 7, "speedup": 7, "log_level": "ERROR"}


def test_a_busy_port_is_one_clear_line(capsys, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)  # pytest keeps its own handlers
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert main(["sandbox", "--port", str(port)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert f"cannot use port {port}: address already in use" in line


@pytest.mark.parametrize("port", ["-1", "65536"])
def test_an_impossible_port_is_one_clear_line(capsys, port):
    assert main(["sandbox", "--port", port]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert f"there is no port {port}" in line
