"""The page's files, and the buttons that lead to it."""

import re

import pytest
from aiohttp import ClientConnectionError

from tests.bot.miniapp.steps import buttons, with_the_app
from tests.bot.story.people import find_button, from_bot
from tests.bot.story.scripts import PAIR

OPEN = "Open the table"


def policy(response):
    rules = map(str.split, response.headers["Content-Security-Policy"].split(";"))
    return {name: sources for name, *sources in rules}


@with_the_app
async def test_files_are_served_compressed_and_cached_under_a_strict_policy(world):
    await world.restart(app_url="https://cards.example/durak")
    kinds = {"": "text/html", "static/main.js": "javascript", "words/ru": "application/json"}
    for path, kind in kinds.items():
        async with world.http.get(world.app_url + path) as response:
            assert kind in response.content_type
            assert (response.headers["Content-Encoding"], response.cookies) == ("gzip", {})
            rules, known = policy(response), {"If-None-Match": response.headers["ETag"]}
        assert rules["default-src"] == rules["base-uri"] == rules["form-action"] == ["'none'"]
        assert [source[:8] for source in rules["script-src"]] == ["'self'", "'sha256-"]
        assert rules["style-src"] == ["'self'"]
        assert rules["connect-src"] == ["'self'", "wss://cards.example:443"]
        assert rules["frame-ancestors"] == ["https://web.telegram.org", "https://*.telegram.org"]
        assert "unsafe" not in str(rules)
        async with world.http.get(world.app_url + path, headers=known) as response:
            assert response.status == 304
    for path in ("static/..%2Fpages.py", "static/table", "pages.py"):
        async with world.http.get(world.app_url + path) as response:
            assert response.status == 404


@with_the_app
async def test_the_page_names_files_of_one_version_and_no_other_is_served(world):
    async with world.http.get(world.app_url) as response:
        assert response.headers["Cache-Control"] == "no-cache"
        files = re.findall(r'(?:src|href)="(?!data:)(.*?)"', await response.text())
    (version,) = {file.split("/")[1] for file in files}
    for file in files:
        async with world.http.get(world.app_url + file) as response:
            assert "immutable" in response.headers["Cache-Control"]
    async with world.http.get(world.app_url + files[0].replace(version, "older")) as response:
        assert response.status == 404


@with_the_app
async def test_the_hand_and_the_menu_open_the_app_and_the_group_links_to_a_main_app(world):
    north, _ = await world.game(PAIR)
    assert find_button(north.hand, OPEN).web_app == world.app_url
    assert world.telegram.menu_button()["web_app"]["url"] == world.app_url
    assert "?startapp=" in find_button(world.table, OPEN).url
    world.telegram.main_web_app = None
    await world.restart()
    assert find_button(north.hand, OPEN)
    assert not find_button(world.table, OPEN)


async def test_without_an_address_there_is_no_port_no_button_and_no_call(world, port):
    world.telegram.main_web_app = "https://cards.example/"
    await world.restart(app_port=port)
    north, _ = await world.game(PAIR)
    shown = [b for chat in (north.chat, world.group) for m in from_bot(chat) for b in buttons(m)]
    assert shown
    assert not any(button.web_app or OPEN in button.text for button in shown)
    assert "setChatMenuButton" not in {call.method for call in world.telegram.calls}
    with pytest.raises(ClientConnectionError):
        await world.http.get(f"http://127.0.0.1:{port}/")
