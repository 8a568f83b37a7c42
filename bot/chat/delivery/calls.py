"""The Bot API calls that every move makes, without aiogram's models.

Models for each button and for the message that comes back would cost more CPU than the game.
"""

from typing import Any

from aiogram.methods import Response, TelegramMethod
from aiogram.types import Message, WebhookInfo

# pydantic caches these classes weakly. Rebuilding one would block the loop for 0.1 s or more.
_KEPT = [
    Response[kind]  # type: ignore[valid-type]
    for kind in (Any, bool, Message, WebhookInfo, list[dict[str, Any]])
]


class Plain(TelegramMethod[Any]):
    """Takes the API's parameters as they are, and returns its JSON."""

    __returning__ = Any

    def __init__(self, **parameters: Any) -> None:
        super().__init__(**parameters)


class SendText(Plain):
    __api_method__ = "sendMessage"


class SendPhoto(Plain):
    __api_method__ = "sendPhoto"


class SendDocument(Plain):
    __api_method__ = "sendDocument"


class SendInvoice(Plain):
    __api_method__ = "sendInvoice"


class EditText(Plain):
    __api_method__ = "editMessageText"


class EditCaption(Plain):
    __api_method__ = "editMessageCaption"


class EditPhoto(Plain):
    __api_method__ = "editMessageMedia"


class Answer(Plain):
    __api_method__ = "answerCallbackQuery"


class AnswerInline(Plain):
    __api_method__ = "answerInlineQuery"


class GetStarTransactions(Plain):
    __api_method__ = "getStarTransactions"
