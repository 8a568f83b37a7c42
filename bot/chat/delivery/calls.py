"""The Bot API calls that every move makes, without aiogram's models.

Models for each button and for the message that comes back would cost more CPU than the game.
"""

from typing import Any

from aiogram.methods import Response, TelegramMethod
from aiogram.types import Message, WebhookInfo
from pydantic import Field

# pydantic caches these classes weakly. Rebuilding one would block the loop for 0.1 s or more.
_KEPT = [
    Response[kind]  # type: ignore[valid-type]
    for kind in (Any, bool, Message, WebhookInfo, list[dict[str, Any]])
]


class Plain(TelegramMethod[Any]):
    """Takes the API's parameters as they are, and returns its JSON."""

    __returning__ = Any
    api_method: str = Field(exclude=True)

    def __init__(self, api_method: str, **parameters: Any) -> None:
        super().__init__(api_method=api_method, **parameters)

    @property
    def __api_method__(self) -> str:  # type: ignore[override]
        return self.api_method
