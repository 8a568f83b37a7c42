import asyncio

import pytest
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramBadRequest,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)


async def test_an_outage_answers_in_html_until_healed(telegram, bot):
    fault = telegram.fail(502)
    with pytest.raises(ClientDecodeError, match="<h1>502 Bad Gateway"):
        await bot.get_me()
    fault.heal()
    assert (await bot.get_me()).username == "durak_bot"
    assert [(call.status, call.injected) for call in telegram.calls] == [(502, True), (200, False)]


async def test_a_fault_keeps_to_its_method_chat_and_count(telegram, bot, ann, group):
    telegram.fail(429, method="sendMessage", chat=group, times=1, retry_after=30)
    await bot.send_message(ann.id, "hand")
    await bot.send_chat_action(group.id, "typing")
    with pytest.raises(TelegramRetryAfter) as refusal:
        await bot.send_message(group.id, "table")
    assert refusal.value.retry_after == 30
    assert await bot.send_message(group.id, "table")


async def test_a_call_can_take_effect_and_still_fail(telegram, bot, ann):
    telegram.fail(504, after_success=True)
    with pytest.raises(ClientDecodeError):
        await bot.send_message(ann.id, "hand")
    assert [message.text for message in ann.chat.messages.values()] == ["/start", "hand"]


async def test_a_fault_ends_an_open_poll(telegram, bot):
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await telegram.until(lambda: telegram.updates.open_polls)
    telegram.fail(401, times=1)
    with pytest.raises(TelegramUnauthorizedError):
        await poll


async def test_a_stalled_call_goes_ahead_once_healed(telegram, bot, ann, group):
    stall = telegram.stall(chat=group)
    sending = asyncio.create_task(bot.send_message(group.id, "table"))
    await telegram.until(lambda: stall.hits)
    await bot.send_message(ann.id, "hand")
    assert not sending.done()
    stall.heal()
    assert (await sending).text == "table"


async def test_the_older_of_two_overlapping_edits_is_lost(telegram, bot, group, post):
    def edit(text):
        return asyncio.create_task(
            bot.edit_message_text(text, chat_id=group.id, message_id=post.id)
        )

    stall = telegram.stall("editMessageText")
    older = edit("older")
    await telegram.until(lambda: stall.hits == 1)
    newer = edit("newer")
    await telegram.until(lambda: stall.hits == 2)
    stall.heal()
    with pytest.raises(TelegramBadRequest, match="canceled by new edit"):
        await older
    await newer
    assert (post.text, post.edits) == ("newer", 1)


async def test_waiting_gives_the_predicates_value_or_times_out(telegram, bot, ann):
    sending = asyncio.create_task(bot.send_message(ann.id, "hand"))
    assert (await telegram.until(lambda: ann.chat.messages.get(2))).text == "hand"
    await sending
    with pytest.raises(TimeoutError):
        await telegram.until(lambda: None, timeout=0)
