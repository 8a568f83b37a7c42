"""The Bot API calls that every move makes, without aiogram's models.

Models for each button and for the message that comes back would cost more CPU than the game.
"""

from typing import Any

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.methods import Response, TelegramMethod
from aiogram.types import Message, WebhookInfo
from aiohttp import JsonPayload

# pydantic caches these classes weakly. Rebuilding one would block the loop for 0.1 s or more.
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


class AnswerInline(_Plain):
    __api_method__ = "answerInlineQuery"


class GetStarTransactions(_Plain):
    __api_method__ = "getStarTransactions"


class Session(AiohttpSession):
    """Sends calls that have no file as JSON, which takes less CPU than a form."""

    def build_form_data(self, bot: Bot, method: TelegramMethod[Any]) -> Any:
        if not isinstance(method, _Plain) or isinstance(
            method, SendPhoto | SendDocument | EditPhoto
        ):
            return super().build_form_data(bot, method)
        return JsonPayload({name: value for name, value in method if value is not None})
