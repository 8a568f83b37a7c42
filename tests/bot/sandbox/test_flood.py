import asyncio

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramRetryAfter

from bot.sandbox import api

pytestmark = pytest.mark.usefixtures("sleeps")


async def send(bot, chat, times):
    for _ in range(times):
        await bot.send_message(chat.id, "move")


async def retry_after(bot, chat):
    with pytest.raises(TelegramRetryAfter) as refusal:
        await send(bot, chat, 1)
    return refusal.value.retry_after


def waits(telegram):
    return [call.waited for call in telegram.calls]


@pytest.mark.parametrize(("options", "window"), [({}, 60), ({"speedup": 10}, 6)])
async def test_sends_and_edits_share_twenty_a_minute_in_a_group(
    telegram, bot, clock, group, post, window
):
    clock.now = 1
    for number in range(19):
        await bot.edit_message_text(str(number), chat_id=group.id, message_id=post.id)
    assert await retry_after(bot, group) == window - 1
    clock.now = window
    await send(bot, group, 1)
    assert not any(waits(telegram))


async def test_a_private_chat_takes_a_burst_of_four_then_one_a_second(telegram, bot, clock, ann):
    await send(bot, ann.chat, 6)
    assert (waits(telegram), clock.now) == ([0, 0, 0, 0, 1, 1], 2)


@pytest.mark.parametrize(
    ("options", "window", "longest", "retry"), [({}, 60, 8, 9), ({"speedup": 4}, 15, 2, 3)]
)
async def test_a_wait_of_up_to_eight_seconds_is_a_slow_call_and_a_longer_one_a_refusal(
    telegram, bot, clock, group, window, longest, retry
):
    await send(bot, group, 20)
    clock.now = window - longest - 0.25
    assert await retry_after(bot, group) == retry
    clock.now = window - longest
    await send(bot, group, 1)
    assert (waits(telegram)[-2:], clock.now) == ([0, longest], window)


async def test_an_edit_that_waits_is_unseen_and_loses_to_a_newer_one(bot, clock, ann, monkeypatch):
    waiting, resume = asyncio.Event(), asyncio.Event()

    async def sleep(seconds):
        if seconds:
            waiting.set()
            await resume.wait()

    monkeypatch.setattr(api, "sleep", sleep)
    await send(bot, ann.chat, 3)
    sent = await bot.send_message(ann.id, "first")
    shown = ann.chat.messages[sent.message_id]
    older = asyncio.ensure_future(sent.edit_text("older"))
    await waiting.wait()
    assert shown.text == "first"
    clock.now = 2
    await sent.edit_text("newer")
    resume.set()
    with pytest.raises(TelegramBadRequest, match="canceled by new edit"):
        await older
    assert shown.text == "newer"


@pytest.mark.parametrize("options", [{"private_per_minute": 3}])
async def test_each_private_chat_can_have_a_limit_a_minute(telegram, bot, clock, ann, group):
    bob = telegram.add_user("Bob")
    telegram.say(bob, bob.chat, "/start")
    await send(bot, ann.chat, 2)
    await bot.edit_message_text("over", chat_id=ann.id, message_id=ann.chat.last_message_id)
    assert await retry_after(bot, ann.chat) == 60
    await send(bot, bob.chat, 3)
    await send(bot, group, 4)
    clock.now = 60
    await send(bot, ann.chat, 3)
    assert not any(waits(telegram))


async def test_a_flooded_chat_holds_up_no_other_chat_and_no_chat_action(telegram, bot, ann, group):
    await send(bot, ann.chat, 4)
    assert await bot.send_chat_action(ann.id, "typing")
    assert await bot.send_message(group.id, "table")
    assert not any(waits(telegram))


@pytest.mark.parametrize("options", [{"overall_per_second": 30}])
async def test_an_overall_limit_spans_chats(telegram, bot, ann, add_group):
    for _ in range(3):
        await send(bot, add_group(), 10)
    await send(bot, ann.chat, 1)
    assert waits(telegram) == [0] * 30 + [1]
