"""The HTTP session for the Bot API."""

from contextlib import suppress
from email.utils import parsedate_to_datetime
from types import SimpleNamespace
from typing import Any

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.methods import TelegramMethod
from aiohttp import ClientSession, JsonPayload, TraceConfig, TraceRequestEndParams

from bot.chat.delivery.calls import Plain
from bot.core.dates import Dates

_WITH_FILES = {"sendPhoto", "sendDocument", "editMessageMedia"}


class Session(AiohttpSession):
    """Tells `dates` what time Telegram says it is."""

    def __init__(self, dates: Dates, **options: Any) -> None:
        super().__init__(**options)
        self._dates = dates
        self._has_date_header = False
        self._trace = TraceConfig()
        self._trace.on_request_start.append(self._note_start)
        self._trace.on_request_end.append(self._read_date_header)
        self._trace.freeze()

    async def create_session(self) -> ClientSession:
        session = await super().create_session()
        session.trace_configs[:] = [self._trace]
        return session

    async def make_request(
        self,
        bot: Bot,
        method: TelegramMethod[Any],
        timeout: int | None = None,  # noqa: ASYNC109 (aiogram's signature)
    ) -> Any:
        asked_at = self._dates.machine.steady()
        result = await super().make_request(bot, method, timeout)
        # A self-hosted Bot API server sends no Date header, but a new message has Telegram's date.
        if method.__api_method__ == "sendMessage" and not self._has_date_header:
            self._dates.hear(result["date"], asked_at)
        return result

    def build_form_data(self, bot: Bot, method: TelegramMethod[Any]) -> Any:
        """Calls that have no file go as JSON, which takes less CPU than a form."""
        if not isinstance(method, Plain) or method.api_method in _WITH_FILES:
            return super().build_form_data(bot, method)
        return JsonPayload({k: v for k, v in (method.model_extra or {}).items() if v is not None})

    async def _note_start(self, _: ClientSession, call: SimpleNamespace, _started: object) -> None:
        call.asked_at = self._dates.machine.steady()

    async def _read_date_header(
        self, _: ClientSession, call: SimpleNamespace, ended: TraceRequestEndParams
    ) -> None:
        if ended.response.ok:  # an error page may come from any machine on the way
            with suppress(ValueError):
                told = parsedate_to_datetime(ended.response.headers.get("Date", ""))
                self._has_date_header = True
                self._dates.hear(told.timestamp(), call.asked_at)
