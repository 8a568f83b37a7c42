import pytest
from aiogram.exceptions import TelegramRetryAfter


async def send(bot, chat, times):
    for _ in range(times):
        await bot.send_message(chat.id, "move")


async def retry_after(bot, chat):
    with pytest.raises(TelegramRetryAfter) as refusal:
        await send(bot, chat, 1)
    return refusal.value.retry_after


@pytest.mark.parametrize(("options", "window"), [({}, 60), ({"speedup": 10}, 6)])
async def test_sends_and_edits_share_twenty_a_minute_in_a_group(bot, clock, group, post, window):
    clock.now = 1
    for number in range(19):
        await bot.edit_message_text(str(number), chat_id=group.id, message_id=post.id)
    assert await retry_after(bot, group) == window - 1
    clock.now = window
    await send(bot, group, 1)
    assert await retry_after(bot, group) == 1


async def test_a_private_chat_takes_a_burst_of_four_then_one_a_second(bot, clock, ann):
    await send(bot, ann.chat, 4)
    clock.now = 0.9
    assert await retry_after(bot, ann.chat) == 1
    clock.now = 1
    await send(bot, ann.chat, 1)
    assert await retry_after(bot, ann.chat) == 1


async def test_a_flooded_chat_holds_up_no_other_chat_and_no_chat_action(bot, ann, group):
    await send(bot, ann.chat, 4)
    assert await bot.send_chat_action(ann.id, "typing")
    assert await bot.send_message(group.id, "table")


@pytest.mark.parametrize("options", [{"overall_per_second": 30}])
async def test_an_overall_limit_spans_chats(bot, clock, ann, add_group):
    for _ in range(3):
        await send(bot, add_group(), 10)
    assert await retry_after(bot, ann.chat) == 1
    clock.now = 1
    await send(bot, ann.chat, 1)
