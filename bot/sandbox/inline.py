"""Inline mode: the bot's answers to what people type after its name."""

from dataclasses import replace

from bot.sandbox import keyboards, limits, links, messages
from bot.sandbox.errors import bad_request
from bot.sandbox.model import Article, Button, Offer
from bot.sandbox.params import ArticleParams, Params, ResultsButtonParams
from bot.sandbox.telegram import Telegram


def answer_inline_query(telegram: Telegram, params: Params) -> None:
    """Of the kinds of result, only articles. Answers are never cached."""
    if len(params.results) > limits.INLINE_RESULTS:
        raise bad_request("RESULTS_TOO_MUCH")
    if len({result.id for result in params.results}) < len(params.results):
        raise bad_request("RESULT_ID_DUPLICATE")
    button = _button(telegram, params.button) if params.button else None
    offer = Offer([_article(result) for result in params.results], button)
    telegram.inline_queries.answer(params.inline_query_id, offer)


def _article(result: ArticleParams) -> Article:
    if not 1 <= len(result.id.encode()) <= limits.INLINE_RESULT_ID_BYTES:
        raise bad_request("RESULT_ID_INVALID")
    if not result.title.strip():
        raise bad_request("ARTICLE_TITLE_EMPTY")
    source = result.input_message_content
    content = messages.text_content(source.message_text, source.parse_mode)
    buttons = keyboards.parse(result.reply_markup, for_invoice=False, private=False)
    return Article(result.title, result.description, replace(content, buttons=buttons))


def _button(telegram: Telegram, button: ResultsButtonParams) -> Button:
    url = f"https://t.me/{telegram.username}?start={button.start_parameter}"
    if not links.start_payload(url, telegram.username):
        raise bad_request("START_PARAM_INVALID")
    return Button(button.text, url=url)
