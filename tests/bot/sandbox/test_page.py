"""The page's server, without a browser."""

import pytest
from aiogram.types import (
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BufferedInputFile,
)
from aiohttp import WSServerHandshakeError

from bot.sandbox.page.routes import NO_SUCH_PERSON

ELSEWHERE = "elsewhere.example"


@pytest.fixture
def send(http, address):
    async def send(path, **form):
        return await http.post(address + path, json=form, headers={"Origin": address})

    return send


@pytest.fixture
def view_of(http, address):
    async def view_of(number):
        async with http.ws_connect(f"{address}/people/{number}/live") as socket:
            return await socket.receive_json()

    return view_of


async def test_a_view_holds_nothing_of_another_persons_chat(bot, room, view_of):
    await bot.send_message(room.admin.id, "Ace of spades")
    assert "Ace of spades" in str(await view_of(1))
    assert "Ace of spades" not in str(await view_of(2))


async def test_a_file_is_served_only_to_those_in_its_chat(bot, room, http, address):
    sent = await bot.send_document(room.admin.id, BufferedInputFile(b"<html>", "игра.html"))
    own = await http.get(f"{address}/people/1/private/{sent.message_id}/file")
    assert (await own.read(), own.content_disposition.filename) == (b"<html>", "игра.html")
    assert own.content_type == "application/octet-stream"
    foreign = await http.get(f"{address}/people/2/private/{sent.message_id}/file")
    assert foreign.status == 404


async def test_a_message_is_unread_until_its_chat_is_looked_at(bot, room, send, view_of):
    await bot.send_message(room.admin.id, "Your move")
    assert [person["unread"] for person in (await view_of(2))["people"]] == [1, 0]
    await send("/people/1/private/read")
    assert [person["unread"] for person in (await view_of(2))["people"]] == [0, 0]


async def test_the_menu_follows_rights_and_language(bot, room, send, view_of):
    def menu(description):
        return [{"command": "go", "description": description}]

    await bot.set_my_commands(menu("Play"), BotCommandScopeAllGroupChats())
    await bot.set_my_commands(menu("Играть"), BotCommandScopeAllGroupChats(), "ru")
    await bot.set_my_commands(menu("Manage"), BotCommandScopeAllChatAdministrators())
    await send("/people/2/language", language="ru")
    await send("/people", name="Carmen", language="es")
    menus = [(await view_of(number))["chats"]["group"]["commands"] for number in (1, 2, 3)]
    assert menus == [menu("Manage"), menu("Играть"), menu("Play")]


async def test_there_is_room_for_six(room, send, view_of):
    replies = [await send("/people", name="Dima", language="en") for _ in range(5)]
    assert [reply.status for reply in replies] == [200, 200, 200, 200, 409]
    assert (len(room.group.members), (await view_of(6))["nextName"]) == (6, None)


@pytest.mark.parametrize(
    ("query", "side", "heard"),
    [
        ("durak_bot?start=a", "private", ["/start a"]),
        ("durak_bot?startgroup=a", "group", ["/start@durak_bot a"]),
        ("other_bot?start=a", None, []),
        ("durak_bot?startapp=a", None, []),  # it has no Main Mini App
    ],
)
async def test_a_deep_link_starts_the_bot_where_it_says(send, fetch, query, side, heard):
    reply = await send("/people/2/follow", url=f"https://t.me/{query}")
    assert await reply.json() == {"side": side}
    assert [update.message.text for update in await fetch()] == heard


@pytest.mark.parametrize(
    ("path", "form", "status"),
    [
        ("/people", {"name": " ", "language": "en"}, 400),
        ("/people/1/language", {"language": "xx"}, 400),
        ("/people/1/group/say", {"text": "a" * 4097}, 400),
        ("/people/1/group/say", {"text": "\ud83c"}, 400),
        ("/people/0/group/say", {"text": "/go"}, 404),
        ("/people/1/group/99/tap", {"data": "take"}, 404),
        ("/people/1/group/1/pay", {}, 404),
        ("/people/1/launch", {"start_param": "a&b"}, 400),
        ("/people/3/launch", {}, 404),
        ("/people/1/refund", {"charge": "none"}, 404),
    ],
)
async def test_bad_requests_are_refused_and_reach_no_bot(telegram, send, path, form, status):
    assert (await send(path, **form)).status == status
    assert not telegram.updates.pending


async def test_a_tab_left_over_from_an_earlier_run_is_told_that_its_person_is_gone(http, address):
    async with http.ws_connect(f"{address}/people/5/live") as socket:
        assert (await socket.receive()).data == NO_SUCH_PERSON


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "null"},
        {"Origin": f"http://{ELSEWHERE}"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": f"http://{ELSEWHERE}", "Host": ELSEWHERE},
    ],
)
async def test_another_site_cannot_act(telegram, http, address, headers):
    reply = await http.post(f"{address}/people/1/group/say", json={"text": "/go"}, headers=headers)
    assert (reply.status, telegram.updates.pending) == (403, 0)


async def test_another_site_cannot_read(http, address):
    assert (await http.get(address, headers={"Host": "localhost:9000"})).status == 200
    assert (await http.get(address, headers={"Host": ELSEWHERE})).status == 403
    with pytest.raises(WSServerHandshakeError, match="403"):
        await http.ws_connect(f"{address}/people/1/live", origin=f"http://{ELSEWHERE}")
