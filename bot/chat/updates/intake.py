"""Parses and dispatches raw updates one by one, so that a malformed one affects no other."""

import asyncio
import logging
from contextlib import ExitStack
from typing import Any

from aiogram import Bot, Dispatcher
from aiogram.types import Update
from cachetools import TTLCache

from bot.chat.updates.corrections import Corrections
from bot.core.clocks import Clocks
from bot.core.infrastructure import is_transient
from bot.core.tables.watermark import UpdateWatermark

_CRITICAL = {
    "successful_payment",
    "refunded_payment",
    "migrate_to_chat_id",
    "migrate_from_chat_id",
    "left_chat_member",
}

log = logging.getLogger(__name__)


class Intake:
    def __init__(
        self, bot: Bot, dispatcher: Dispatcher, watermark: UpdateWatermark, clocks: Clocks
    ) -> None:
        self.kinds = [*dispatcher.resolve_used_update_types(), "edited_message"]
        self._corrections = Corrections()
        self._bot = bot
        self._dispatcher = dispatcher
        self._watermark = watermark
        self._retry_seconds = clocks.scaled(1)
        self._tasks: set[asyncio.Task[bool]] = set()
        # Updates can repeat, and ids can restart at random, so the highest id is not enough.
        self._seen: TTLCache[object, None] = TTLCache(20_000, ttl=3600)

    @property
    def idle(self) -> bool:
        return not self._tasks

    async def accept(self, raw: dict[str, Any]) -> None:
        """Take an update. A critical one is stored before this returns and Telegram drops it."""
        if raw.get("update_id") in self._seen:
            return
        if _is_critical(raw):
            while not await self._handle(raw):  # noqa: ASYNC110 (no event to wait for)
                await asyncio.sleep(self._retry_seconds)
            self._seen[raw.get("update_id")] = None
            return
        self._seen[raw.get("update_id")] = None
        handling = ExitStack()
        handling.enter_context(self._watermark.handling())
        task = asyncio.create_task(self._handle(raw))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: handling.close())

    async def finish(self) -> None:
        await asyncio.gather(*self._tasks)

    async def _handle(self, raw: dict[str, Any]) -> bool:
        """Handle an update. Returns False if the database failed, so that a retry may help."""
        try:
            update = Update.model_validate(_plain(raw), context={"bot": self._bot})
        except (ValueError, RecursionError):
            log.warning("update %r is of a kind that aiogram cannot read", raw.get("update_id"))
            return True
        try:
            if any(kind in raw for kind in self.kinds):
                await self._dispatcher.feed_update(self._bot, self._corrections.apply(update))
        except Exception as error:
            log.exception("update %d could not be handled", update.update_id)
            return not is_transient(error)
        return True


def _is_critical(raw: dict[str, Any]) -> bool:
    """Whether the update must not be lost. A user can repeat a tap, but nobody repeats these."""
    message = raw.get("message")
    return "my_chat_member" in raw or (
        isinstance(message, dict) and not _CRITICAL.isdisjoint(message)
    )


def _plain(value: Any) -> Any:
    """The update without rich messages: aiogram parses nested ones in exponential time."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items() if key != "rich_message"}
    return value
