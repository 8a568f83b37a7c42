"""Takes updates as Telegram sent them, so that a strange one can spoil only itself."""

import asyncio
import logging
from contextlib import ExitStack
from typing import Any

from aiogram import Bot, Dispatcher
from aiogram.types import Update
from cachetools import TTLCache

from bot.services.hearing import Hearing

log = logging.getLogger(__name__)


class Intake:
    def __init__(self, bot: Bot, dispatcher: Dispatcher, hearing: Hearing) -> None:
        self.kinds = dispatcher.resolve_used_update_types()
        self._bot = bot
        self._dispatcher = dispatcher
        self._hearing = hearing
        self._tasks: set[asyncio.Task[None]] = set()
        # Updates can repeat, and their ids restart at random, so no high-water mark will do.
        self._seen: TTLCache[object, None] = TTLCache(20_000, ttl=3600)

    @property
    def idle(self) -> bool:
        return not self._tasks

    def accept(self, raw: dict[str, Any]) -> None:
        if raw.get("update_id") in self._seen:
            return
        self._seen[raw.get("update_id")] = None
        handling = ExitStack()
        handling.enter_context(self._hearing.handling())
        task = asyncio.create_task(self._handle(raw, handling))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def finish(self) -> None:
        await asyncio.gather(*self._tasks)

    async def _handle(self, raw: dict[str, Any], handling: ExitStack) -> None:
        with handling:
            try:
                update = Update.model_validate(_plain(raw), context={"bot": self._bot})
            except (ValueError, RecursionError):
                log.warning("update %r is of a kind that aiogram cannot read", raw.get("update_id"))
                return
            try:
                if any(kind in raw for kind in self.kinds):
                    await self._dispatcher.feed_update(self._bot, update)
            except Exception:
                log.exception("update %d could not be handled", update.update_id)


def _plain(value: Any) -> Any:
    """Without rich messages: aiogram parses nested ones in exponential time."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items() if key != "rich_message"}
    return value
