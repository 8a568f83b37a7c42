import asyncio

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramConflictError
from aiohttp import web
from aiohttp.test_utils import RawTestServer


class Receiver:
    """The bot's end of a webhook."""

    def __init__(self):
        self.status = 200
        self.texts = []
        self.secret = None

    async def handle(self, request):
        self.secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token")
        self.texts.append((await request.json())["message"]["text"])
        return web.Response(status=self.status)


@pytest.fixture
async def receiver():
    receiver = Receiver()
    async with RawTestServer(receiver.handle) as server:
        receiver.url = str(server.make_url("/hook"))
        yield receiver


async def delivered(telegram):
    await telegram.until(lambda: not telegram.updates.pending)


async def test_updates_old_and_new_arrive_with_the_secret(telegram, bot, receiver, ann):
    telegram.say(ann, ann.chat, "before")
    await bot.set_webhook(receiver.url, secret_token="1234", allowed_updates=["message"])
    await delivered(telegram)
    telegram.block(ann)
    telegram.say(ann, ann.chat, "after")
    await delivered(telegram)
    assert (receiver.texts, receiver.secret) == (["before", "after"], "1234")


async def test_a_refused_update_is_sent_again_until_it_is_taken(telegram, bot, receiver, ann):
    receiver.status = 401
    await bot.set_webhook(receiver.url)
    telegram.say(ann, ann.chat, "hi")
    await telegram.until(lambda: telegram.webhook.last_error)
    info = await bot.get_webhook_info()
    assert (info.url, info.pending_update_count) == (receiver.url, 1)
    assert "401" in info.last_error_message
    receiver.status = 200
    await delivered(telegram)
    assert receiver.texts[:2] == ["hi", "hi"]


async def test_an_update_can_come_twice(telegram, bot, receiver, ann):
    await bot.set_webhook(receiver.url)
    telegram.say(ann, ann.chat, "hi")
    telegram.repeat_last_update()
    await delivered(telegram)
    assert receiver.texts == ["hi", "hi"]


async def test_a_webhook_rules_out_polling_until_it_is_deleted(telegram, bot, receiver, ann):
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await telegram.until(lambda: telegram.updates.open_polls)
    await bot.set_webhook(receiver.url)
    with pytest.raises(TelegramConflictError, match="terminated by setWebhook"):
        await poll
    with pytest.raises(TelegramConflictError, match="while webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    telegram.say(ann, ann.chat, "hi")
    assert (len(await bot.get_updates()), receiver.texts) == (1, [])


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"url": "nowhere"}, "bad webhook"),
        ({"secret_token": "no spaces"}, "unallowed characters"),
        ({"max_connections": 101}, "out of range"),
    ],
)
async def test_bad_webhooks_are_refused(bot, receiver, fault, reason):
    with pytest.raises(TelegramBadRequest, match=reason):
        await bot.set_webhook(**{"url": receiver.url} | fault)
