import asyncio

import pytest
from aiogram import Bot
from aiogram.exceptions import TelegramNotFound, TelegramUnauthorizedError
from aiohttp import ClientError

from bot.sandbox import serve


async def test_a_wrong_token_is_unauthorized(bot):
    with pytest.raises(TelegramUnauthorizedError):
        await Bot("123456:WRONG", bot.session).get_me()


async def test_an_unknown_method_is_not_found(bot, ann):
    with pytest.raises(TelegramNotFound):
        await bot.send_dice(ann.id)


@pytest.mark.parametrize("carrier", ["json", "data", "params"])
async def test_json_a_form_and_a_query_decode_alike(telegram, http, url, ann, carrier):
    params = {"chat_id": ann.id, "text": "42"}
    await http.post(f"{url}/bot{telegram.token}/sendmessage", **{carrier: params})
    [call] = telegram.calls
    assert (call.method, call.params) == ("sendMessage", params)
    assert (call.chat_id, call.status) == (ann.id, 200)


@pytest.mark.parametrize("body", ["{", "[]", '{"reply_markup": 1}', r'{"text": "\ud83c"}'])
async def test_a_malformed_body_is_a_bad_request(telegram, http, url, body):
    response = await http.post(
        f"{url}/bot{telegram.token}/sendMessage",
        data=body,
        headers={"Content-Type": "application/json"},
    )
    assert response.status == 400
    assert "can't parse" in (await response.json())["description"]


@pytest.mark.parametrize("options", [{"keep_calls": False}])
async def test_the_log_can_be_turned_off(telegram, bot):
    await bot.get_me()
    assert telegram.calls == []


async def test_the_server_stops_promptly_with_a_poll_open(telegram, http):
    async with asyncio.timeout(5), serve(telegram) as url:
        poll = asyncio.ensure_future(http.post(f"{url}/bot{telegram.token}/getUpdates?timeout=30"))
        await telegram.until(lambda: telegram.updates.open_polls)
    with pytest.raises(ClientError):
        await poll
    assert telegram.updates.open_polls == 0
