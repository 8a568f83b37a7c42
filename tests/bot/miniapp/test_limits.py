"""Values that cannot be stored or sent back, and what a socket leaves behind."""

import asyncio
import gc
import weakref
from typing import get_args

import pytest
from aiohttp import web

from bot.miniapp import requests
from bot.miniapp.gateway.socket import LARGEST_FRAME
from tests.bot.miniapp.steps import moves, with_the_app
from tests.bot.story.scripts import PAIR

pytestmark = with_the_app

USUAL = {"integer": 1, "string": "x", "boolean": False, "null": None}
EXTREMES = {
    "integer": [2**64, 2**63, 2**63 - 1, -(2**63) - 1],
    "string": ["\ud800", "\0", "9" * 4400, "attack " + "9" * 4400 + "S"],
}


def requests_with_an_extreme():
    """Every request and query, once for each extreme value of each of its fields."""
    for model in get_args(requests.Action):
        schema = model.model_json_schema()
        del schema["properties"]["id"]
        yield from values_of(schema, schema.get("$defs"))


def values_of(field, definitions):
    """The usual one comes first. Each of the others differs from it in one place."""
    if "$ref" in field:
        return values_of(definitions[field["$ref"].rpartition("/")[2]], definitions)
    if options := field.get("anyOf") or field.get("oneOf"):
        return [value for option in options for value in values_of(option, definitions)]
    if "properties" in field:
        parts = {name: values_of(part, definitions) for name, part in field["properties"].items()}
        usual = {name: values[0] for name, values in parts.items()}
        return [usual, *(usual | {n: value} for n, values in parts.items() for value in values[1:])]
    if field["type"] == "object":
        return [{}, *({"deck": v} for v in values_of(field["additionalProperties"], definitions))]
    if field["type"] == "array":
        return [[value] * 2 for value in values_of(field["prefixItems"][0], definitions)]
    if "const" in field or "enum" in field:
        return [value for value in field.get("enum", [field.get("const")]) if value != "delete"]
    return [USUAL[field["type"]], *EXTREMES.get(field["type"], ())]


async def test_an_id_that_cannot_be_sent_back_is_refused_and_the_socket_stays_open(world):
    north, _ = await world.game(PAIR)
    page = await world.open_app(north)
    for number in (2**64, -(2**63) - 1, 10**30):
        await page.send("move", id=number, seq=page["seq"], move="attack 6S")
        await page.until(lambda: page.answers or page.close_code)
        assert not page.answers.pop(None)["ok"]
    assert moves(world) == []
    await page.send("refresh", id=2**64 - 1)
    await page.until(lambda: 2**64 - 1 in page.answers)
    page.answers.clear()
    await page.send("move", id=-(2**63), seq=page["seq"], move="attack 6S")
    await page.until(lambda: page.answers)
    assert page.answers[-(2**63)]["ok"]


@pytest.mark.parametrize("place", ["home", "lobby", "table"])
async def test_no_number_or_text_in_any_request_is_a_fault(world, monkeypatch, caplog, place):
    monkeypatch.setattr("bot.miniapp.gateway.socket.FRAME_BURST", 1000)
    monkeypatch.setattr("bot.miniapp.sessions.QUERY_BURST", 1000)
    north, east = await world.gather()
    if place == "lobby":
        await world.seat([north, east], "teams=on")
    elif place == "table":
        await world.deal([north, east], PAIR)
    page = await world.open_app(north)
    for request in requests_with_an_extreme():
        if request.get("seq") == 1:
            request["seq"] = page["seq"]
        page.answers.clear()
        await page.socket.send_json(request | {"id": 1})
        await page.until(lambda: page.answers or page.close_code)
        if request["type"] == "show":
            await world.settle()
        assert (page.close_code, "ERROR" in caplog.text) == (None, False), request


@pytest.fixture
def sockets(monkeypatch):
    """The bot's sockets that are still in memory, while no cycle is collected."""
    alive, prepare = weakref.WeakSet(), web.WebSocketResponse.prepare

    def prepare_and_note(socket, request):
        if request.path == "/socket":
            alive.add(socket)
        return prepare(socket, request)

    monkeypatch.setattr(web.WebSocketResponse, "prepare", prepare_and_note)
    gc.disable()
    yield alive
    gc.enable()


@pytest.mark.parametrize("greets", [True, False], ids=["after the hello", "before it"])
@pytest.mark.parametrize("end", ["closed", "cut", "oversized"])
async def test_a_socket_is_freed_as_soon_as_it_ends(world, sockets, greets, end):
    page = await (world.open_app(world.person("North")) if greets else world.connect())
    assert len(sockets) == 1
    if end == "oversized":
        await page.socket.send_str(" " * (LARGEST_FRAME + 1))
        await page.closed()
    else:
        await (page.close() if end == "closed" else page.pull_the_plug())
    async with asyncio.timeout(30):
        while sockets:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
