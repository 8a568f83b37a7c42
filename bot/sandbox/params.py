"""The parameters of a call: decoded from form fields, then given types."""

import json
from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel, InstanceOf, ValidationError

from bot.sandbox.errors import bad_request
from bot.sandbox.limits import UPDATES_IN_BATCH
from bot.sandbox.model import File, Json

FileParam = InstanceOf[File] | str  # an upload, or the file_id of an earlier one


class WebAppParams(BaseModel):
    url: str


class MenuButtonParams(BaseModel):
    type: Literal["default", "commands", "web_app"] = "default"
    text: str | None = None
    web_app: WebAppParams | None = None


class ButtonParams(BaseModel, extra="allow"):
    text: str
    callback_data: str | None = None
    url: str | None = None
    style: str | None = None
    pay: bool | None = None
    web_app: WebAppParams | None = None


class KeyboardParams(BaseModel):
    inline_keyboard: list[list[ButtonParams]]


class TextContentParams(BaseModel):
    message_text: str
    parse_mode: str | None = None


class ArticleParams(BaseModel):
    type: Literal["article"]
    id: str
    title: str
    description: str = ""
    input_message_content: TextContentParams
    reply_markup: KeyboardParams | None = None


class ResultsButtonParams(BaseModel):
    text: str
    start_parameter: str


class MediaParams(BaseModel):
    type: Literal["photo", "document"]
    media: FileParam
    caption: str = ""
    parse_mode: str | None = None


class ReplyParams(BaseModel):
    message_id: int
    allow_sending_without_reply: bool = False


class PriceParams(BaseModel):
    label: str
    amount: int


class CommandParams(BaseModel):
    command: str
    description: str


class ScopeParams(BaseModel):
    type: Literal[
        "default",
        "all_private_chats",
        "all_group_chats",
        "all_chat_administrators",
        "chat",
        "chat_administrators",
        "chat_member",
    ] = "default"
    chat_id: int | str | None = None
    user_id: int | None = None

    @property
    def name(self) -> str:
        """Like "all_group_chats", or "chat 42" for a scope of one chat."""
        return " ".join(str(part) for part in (self.type, self.chat_id, self.user_id) if part)


class Params(BaseModel):
    """Every parameter that some method reads. Like Telegram, it ignores the rest."""

    chat_id: int | str | None = None
    message_id: int = 0
    message_thread_id: int | None = None
    reply_parameters: ReplyParams | None = None
    disable_notification: bool = False
    action: str = ""

    text: str = ""
    caption: str = ""
    parse_mode: str | None = None
    reply_markup: KeyboardParams | None = None
    photo: FileParam = ""
    document: FileParam = ""
    file_id: str = ""
    media: MediaParams | None = None

    callback_query_id: str = ""
    show_alert: bool = False
    url: str | None = None

    inline_query_id: str = ""
    results: list[ArticleParams] = []
    button: ResultsButtonParams | None = None

    commands: list[CommandParams] = []
    scope: ScopeParams = ScopeParams()
    language_code: str = ""
    menu_button: MenuButtonParams = MenuButtonParams()

    title: str = ""
    description: str = ""
    payload: str = ""
    currency: str = ""
    prices: list[PriceParams] = []
    provider_token: str = ""
    max_tip_amount: int = 0
    suggested_tip_amounts: list[int] = []
    start_parameter: str = ""

    pre_checkout_query_id: str = ""
    ok: bool = False
    error_message: str = ""
    user_id: int = 0
    telegram_payment_charge_id: str = ""

    offset: int = 0
    limit: int = UPDATES_IN_BATCH
    timeout: float = 0
    allowed_updates: list[str] | None = None
    drop_pending_updates: bool = False
    secret_token: str = ""
    max_connections: int = 40


# In a form every value is a string. These are meant as strings, and the others hold JSON.
TEXT_FIELDS = {name for name, field in Params.model_fields.items() if field.default == ""}


def validate(decoded: Json) -> Params:
    try:
        return Params.model_validate(decoded)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise bad_request(f"can't parse {place}: {first['msg']}") from error


def decode(fields: Json) -> Json:
    """Unpack JSON in strings, and put each upload where `attach://` points to it."""
    decoded = {name: _unpacked(name, value) for name, value in fields.items() if value is not None}
    holders = ((decoded, "photo"), (decoded, "document"), (decoded.get("media"), "media"))
    for holder, name in holders:
        reference = holder.get(name) if isinstance(holder, dict) else None
        if holder and isinstance(reference, str) and reference.startswith("attach://"):
            holder[name] = decoded.pop(reference.removeprefix("attach://"), reference)
    return decoded


def _unpacked(name: str, value: Any) -> Any:
    if isinstance(value, str) and name not in TEXT_FIELDS:
        with suppress(ValueError):
            return json.loads(value)
    return value
