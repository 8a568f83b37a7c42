import asyncio

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramConflictError
from aiohttp import web
from aiohttp.test_utils import RawTestServer


class Receiver:
    """The bot's end of a webhook."""

    def __init__(self):
        self.status = 200
        self.refused = set()
        self.texts = []
        self.secret = None

    async def handle(self, request):
        self.secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token")
        update = await request.json()
        text = update["message"]["text"] if "message" in update else "tap"
        self.texts.append(text)
        return web.Response(status=500 if text in self.refused else self.status)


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


async def test_a_failing_update_holds_up_only_its_own_chat(telegram, bot, receiver, ann, group):
    receiver.refused = {"stuck"}
    await bot.set_webhook(receiver.url, max_connections=1)
    telegram.say(ann, ann.chat, "stuck")
    telegram.say(ann, ann.chat, "behind")
    telegram.say(ann, group, "/one")
    telegram.say(ann, group, "/two")
    await telegram.until(
        lambda: telegram.updates.pending == 2 and receiver.texts.count("stuck") > 1
    )
    assert [text for text in receiver.texts if text != "stuck"] == ["/one", "/two"]
    assert (await bot.get_webhook_info()).pending_update_count == 2
    receiver.refused.clear()
    await delivered(telegram)
    assert receiver.texts[-2:] == ["stuck", "behind"]


async def test_a_held_update_is_pending_and_overtaken(telegram, bot, receiver, ann, post):
    hold = telegram.webhook.hold(lambda update: "callback_query" in update)
    await bot.set_webhook(receiver.url)
    telegram.tap(ann, post, "take").cancel()
    telegram.say(ann, post.chat, "/later")
    await telegram.until(lambda: telegram.updates.pending == 1)
    assert (await bot.get_webhook_info()).pending_update_count == 1
    hold.release()
    await delivered(telegram)
    assert receiver.texts == ["/later", "tap"]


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
