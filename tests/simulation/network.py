"""The way from the bot to the sandbox's Bot API: no HTTP, but latency and time-outs."""

import asyncio
import json
import time
from functools import cache

from aiogram.client.default import Default
from aiogram.client.session.base import BaseSession
from aiogram.exceptions import TelegramNetworkError
from aiogram.types import BufferedInputFile
from pydantic import TypeAdapter

from bot.sandbox import File
from bot.sandbox.api import Api
from bot.sandbox.errors import ApiError

LATENCY_SECONDS = (0.005, 0.06)
# The bot reads none of these in an answer, and aiogram is slow to parse them.
UNREAD = ("reply_markup", "entities", "caption_entities", "from", "photo")

_reader = cache(TypeAdapter)


class Session(BaseSession):
    def __init__(self, telegram, rng, step, dates, timeout):
        """`step` is called before and after each call, and raises if the process has died."""
        super().__init__(timeout=timeout)
        self._api = Api(telegram)
        self._rng = rng
        self._step = step
        self._dates = dates

    async def make_request(self, bot, method, timeout=None):  # noqa: ASYNC109
        self._step()
        asked_at = self._dates.machine.steady()
        try:
            async with asyncio.timeout(timeout or self.timeout):
                await self._travel()
                try:
                    result = await self._api.call(
                        bot.token, method.__api_method__, _fields(bot, method)
                    )
                    date_header = int(time.time())
                finally:
                    await self._travel()
        except TimeoutError:
            raise TelegramNetworkError(method, "Request timeout error") from None
        except ApiError as error:
            self.check_response(bot, method, error.status, _refusal(error))  # raises
        self._dates.hear(date_header, asked_at)
        if isinstance(result, dict):
            result = {key: value for key, value in result.items() if key not in UNREAD}
        return _reader(method.__returning__).validate_python(result, context={"bot": bot})

    async def _travel(self):
        await asyncio.sleep(self._rng.uniform(*LATENCY_SECONDS))
        self._step()

    async def close(self):
        """Nothing is open."""

    def stream_content(self, *_):
        raise NotImplementedError("the bot downloads nothing")


def _fields(bot, method):
    def plain(value):
        if isinstance(value, Default):
            return bot.default[value.name]
        if isinstance(value, BufferedInputFile):
            return File(value.filename, value.data)
        return value

    fields = method.model_dump(exclude_none=True, warnings=False)
    if media := fields.get("media"):
        fields["media"] = {name: plain(value) for name, value in media.items()}
    return {name: plain(value) for name, value in fields.items()}


def _refusal(error):
    if error.status >= 500:
        return f"<html>{error.description}</html>"
    refusal = {"ok": False, "description": error.description, "parameters": error.parameters}
    return json.dumps(refusal)
