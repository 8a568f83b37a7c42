import asyncio

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramConflictError
from aiogram.types import InaccessibleMessage

from bot.sandbox import Answer


async def open_poll(telegram, bot, **params):
    poll = asyncio.create_task(bot.get_updates(timeout=30, **params))
    await telegram.until(lambda: telegram.updates.open_polls)
    return poll


async def test_an_update_stays_until_an_offset_confirms_it(telegram, bot, ann):
    for text in "abc":
        telegram.say(ann, ann.chat, text)
    [first] = await bot.get_updates(limit=1)
    assert len(await bot.get_updates()) == 3
    assert len(await bot.get_updates(offset=first.update_id + 1)) == 2
    assert [update.message.text for update in await bot.get_updates(offset=-1)] == ["c"]
    await bot.delete_webhook(drop_pending_updates=True)
    assert await bot.get_updates() == []


async def test_an_open_poll_wakes_for_the_kinds_it_asked_for(telegram, bot, ann, group):
    poll = await open_poll(telegram, bot, allowed_updates=["message"])
    telegram.block(ann)
    telegram.say(ann, group, "/play")
    assert [update.event_type for update in await poll] == ["message"]


async def test_the_older_of_two_polls_gets_a_conflict(telegram, bot):
    older = await open_poll(telegram, bot)
    assert await bot.get_updates(offset=1) == []
    with pytest.raises(TelegramConflictError, match="terminated by other getUpdates"):
        await older


async def test_a_poll_ends_when_its_client_goes(telegram, bot):
    (await open_poll(telegram, bot)).cancel()
    await telegram.until(lambda: not telegram.updates.open_polls)
    await bot.get_updates(offset=1)
    assert telegram.calls == []


async def test_a_confirmed_update_can_come_once_more(telegram, bot, fetch, clock, ann):
    telegram.say(ann, ann.chat, "hi")
    [update] = await fetch()
    telegram.repeat_last_update()
    assert await bot.get_updates(offset=update.update_id + 1) == [update]
    clock.now = 3
    assert await bot.get_updates(offset=update.update_id + 1) == []


async def test_anything_can_be_pushed_as_an_update(telegram, bot):
    await bot.get_updates(allowed_updates=["message"])
    update_id = telegram.push({"novelty": {}})
    assert [update.update_id for update in await bot.get_updates()] == [update_id]


async def test_an_unfetched_tap_is_dropped_but_a_message_waits(telegram, fetch, clock, ann, post):
    telegram.tap(ann, post, "take")
    telegram.say(ann, ann.chat, "hi")
    clock.now = 151
    assert [update.event_type for update in await fetch()] == ["message"]


async def test_a_tap_is_answered_once(telegram, fetch, ann, post):
    answer = telegram.tap(ann, post, "forged")
    [update] = await fetch()
    assert (update.callback_query.data, update.callback_query.message.text) == ("forged", "table")
    await update.callback_query.answer("No", show_alert=True)
    assert await answer == Answer("No", alert=True)
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await update.callback_query.answer()
    assert [call.user_id for call in telegram.calls[-2:]] == [ann.id, ann.id]


async def test_an_answer_after_ten_seconds_is_too_late(telegram, fetch, clock, ann, post):
    answer = telegram.tap(ann, post, "take")
    [update] = await fetch()
    clock.now = 10.1
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await update.callback_query.answer()
    assert not answer.done()


async def test_an_answer_is_short_and_links_only_to_the_bot(telegram, fetch, ann, post):
    answer = telegram.tap(ann, post, "join")
    [update] = await fetch()
    with pytest.raises(TelegramBadRequest, match="MESSAGE_TOO_LONG"):
        await update.callback_query.answer("a" * 201)
    for url in ("https://t.me/other_bot?start=a", "t.me/durak_bot", "t.me/durak_bot?start=a.b"):
        with pytest.raises(TelegramBadRequest, match="URL_INVALID"):
            await update.callback_query.answer(url=url)
    await update.callback_query.answer(url="t.me/durak_bot?start=a")
    assert (await answer).url == "t.me/durak_bot?start=a"


async def test_a_tap_on_a_deleted_message_carries_only_its_id(telegram, fetch, ann, post):
    telegram.delete(post)
    telegram.tap(ann, post, "take").cancel()
    [update] = await fetch()
    assert isinstance(update.callback_query.message, InaccessibleMessage)
    assert await update.callback_query.answer()


@pytest.mark.parametrize(
    ("options", "later", "offset", "asked", "given"),
    [
        ({}, 2.9, 0, 1, 3),
        ({}, 2.9, None, 0, 3),
        ({}, 2.9, 0, 30, 30),
        ({}, 2.9, 7, 1, 1),
        ({}, 3, 0, 1, 1),
        ({"speedup": 10}, 0.2, 0, 0, 0.3),
        ({"speedup": 10}, 0.2, 0, 1, 1),
        ({"speedup": 10}, 0.4, 0, 0, 0),
    ],
)
async def test_a_poll_that_soon_repeats_an_offset_lasts_three_seconds(
    telegram, bot, clock, monkeypatch, later, offset, asked, given
):
    timeouts = []

    async def wait(seconds, interrupted):
        timeouts.append(seconds)

    monkeypatch.setattr(telegram.updates, "wait", wait)
    await bot.get_updates()
    clock.now = later
    await bot.get_updates(offset=offset, timeout=asked)
    assert timeouts == [0, given]


async def test_lag_delays_the_answer_to_every_call_but_not_its_effect(telegram, bot, sleeps, ann):
    telegram.lag = 1.5
    await bot.get_updates()
    with pytest.raises(TelegramBadRequest, match="text is empty"):
        await bot.send_message(ann.id, "")
    telegram.tap(ann, ann.chat.messages[1], "take").cancel()
    telegram.lag = 11  # longer than a tap may wait for its answer
    assert await bot.answer_callback_query("1")
    assert sleeps == [1.5, 1.5, 11]
