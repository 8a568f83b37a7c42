"""The Bot API calls that every move makes, without aiogram's models.

Building a model for each button, and one for the message that comes back, was a third of the
bot's CPU under load.
"""

import json
from typing import Any

from aiogram.methods import Response, TelegramMethod
from aiogram.types import Message, WebhookInfo

# pydantic holds these weakly. Once collected, each takes the loop 0.1 s or more to build again.
_KEPT = [
    Response[kind]  # type: ignore[valid-type]
    for kind in (Any, bool, Message, WebhookInfo, list[dict[str, Any]])
]


class _Plain(TelegramMethod[Any]):
    """Takes the API's parameters as they are, and returns its JSON."""

    __returning__ = Any

    def __init__(self, **parameters: Any) -> None:
        super().__init__(**parameters)


class SendText(_Plain):
    __api_method__ = "sendMessage"


class SendPhoto(_Plain):
    __api_method__ = "sendPhoto"


class SendDocument(_Plain):
    __api_method__ = "sendDocument"


class SendInvoice(_Plain):
    __api_method__ = "sendInvoice"


class EditText(_Plain):
    __api_method__ = "editMessageText"


class EditCaption(_Plain):
    __api_method__ = "editMessageCaption"


class EditPhoto(_Plain):
    __api_method__ = "editMessageMedia"


class Answer(_Plain):
    __api_method__ = "answerCallbackQuery"


def as_json(value: object) -> str:
    """aiogram would walk through every item of a parameter that is not a string yet."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
