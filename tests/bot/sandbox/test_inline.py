"""Inline queries, their answers, and the messages that come of them."""

import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import InlineQueryResultArticle, InputTextMessageContent


def article(name="a", text="Play?"):
    content = InputTextMessageContent(message_text=text)
    return InlineQueryResultArticle(id=name, title="Invite", input_message_content=content)


async def test_a_query_is_answered_once_and_its_result_is_the_persons_own(
    bot, telegram, ann, group
):
    offer = telegram.query(ann, group, "x" * 300)
    query = (await bot.get_updates())[-1].inline_query
    assert (len(query.query), query.chat_type) == (256, group.type)
    await bot.answer_inline_query(query.id, [article()])
    with pytest.raises(TelegramBadRequest, match="too old"):
        await bot.answer_inline_query(query.id, [])
    telegram.send_article(ann, group, (await offer).articles[0])
    sent = (await bot.get_updates())[-1].message
    assert (sent.text, sent.from_user.id, sent.via_bot.id) == ("Play?", ann.id, bot.id)


@pytest.mark.parametrize(
    ("results", "error"),
    [
        ([article(), article()], "DUPLICATE"),
        ([article("x" * 65)], "ID_INVALID"),
        ([article(str(n)) for n in range(51)], "TOO_MUCH"),
        ([article(text="")], "empty"),
    ],
)
async def test_a_bad_answer_is_refused(bot, telegram, ann, results, error):
    telegram.query(ann, ann.chat)
    with pytest.raises(TelegramBadRequest, match=error):
        await bot.answer_inline_query((await bot.get_updates())[-1].inline_query.id, results)
