"""Long polling. aiogram's own would stall on one unreadable update, and hide every outage."""

import asyncio
import logging
from contextlib import suppress
from typing import Any, Self

from aiogram import Bot
from aiogram.exceptions import (
    AiogramError,
    TelegramConflictError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.methods import TelegramMethod
from aiogram.types import User

from bot.chat.updates.intake import Intake
from bot.core.clocks import Clocks
from bot.core.tables.watermark import UpdateWatermark
from bot.errors import OperatorError

# Short, since deadlines are enforced only after a poll shows that no tap is waiting.
POLL_SECONDS = 1
REQUEST_SECONDS = 10
BATCH = 100

log = logging.getLogger(__name__)


class _GetRawUpdates(TelegramMethod[list[dict[str, Any]]]):
    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    limit: int = BATCH
    allowed_updates: list[str]


class Retries:
    """Handles Bot API errors: gives up on a wrong token, and otherwise waits before a retry."""

    def __init__(self, clocks: Clocks) -> None:
        self._clocks = clocks
        self._failures = 0

    async def after(self, error: AiogramError) -> None:
        if isinstance(error, TelegramUnauthorizedError | TelegramNotFound):
            raise OperatorError("Telegram does not know BOT_TOKEN. Check it with @BotFather.")
        if isinstance(error, TelegramConflictError):
            log.error("another program is using this BOT_TOKEN; stop one of the two")
        elif not self._failures:
            log.warning("the Bot API does not answer (%s); trying on", type(error).__name__)
        self._failures += 1
        wait = self._clocks.scaled(min(self._failures, 5))
        await asyncio.sleep(error.retry_after if isinstance(error, TelegramRetryAfter) else wait)

    def reset(self) -> None:
        self._failures = 0


async def introduce(bot: Bot, clocks: Clocks) -> User:
    """The bot's own account, as soon as Telegram answers. Raises OperatorError."""
    retries = Retries(clocks)
    while True:
        try:
            return await bot.me()
        except AiogramError as error:
            await retries.after(error)


class Polling:
    def __init__(
        self, bot: Bot, intake: Intake, watermark: UpdateWatermark, clocks: Clocks
    ) -> None:
        self._bot = bot
        self._intake = intake
        self._watermark = watermark
        self._retries = Retries(clocks)
        self._offset: int | None = None

    async def run(self) -> None:
        """Poll until cancelled. Raises OperatorError."""
        maybe_hooked = True
        while True:
            try:
                if maybe_hooked:
                    maybe_hooked = not await self._bot.delete_webhook()
                updates = await self._fetch(POLL_SECONDS)
            except AiogramError as error:
                self._watermark.lose()
                await self._retries.after(error)
                continue
            self._retries.reset()
            for update in updates:
                await self._intake.accept(update)
            self._offset = updates[-1]["update_id"] + 1 if updates else None
            if len(updates) < BATCH:
                self._watermark.confirm()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        """Confirm the handled updates, so that the next start does not receive them again."""
        await self._intake.finish()
        with suppress(AiogramError, TimeoutError):
            async with asyncio.timeout(1):
                await self._fetch(0)

    async def _fetch(self, seconds: int) -> list[dict[str, Any]]:
        method = _GetRawUpdates(
            offset=self._offset, timeout=seconds, allowed_updates=self._intake.kinds
        )
        return await self._bot(method, request_timeout=REQUEST_SECONDS)
