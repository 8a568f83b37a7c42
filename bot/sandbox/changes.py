"""Waiting for a condition without polling."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Changes:
    """Like `asyncio.Condition`, but synchronous code can notify."""

    def __init__(self) -> None:
        self._changed = asyncio.Event()

    def notify(self) -> None:
        self._changed.set()
        self._changed.clear()

    async def until(self, predicate: Callable[[], T | None]) -> T:
        while not (value := predicate()):
            await self._changed.wait()
        return value
