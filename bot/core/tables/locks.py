"""One lock for each table. Taps, timeouts and computers all queue at it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


class Hold(Generic[T]):
    """Takes a lock, and then reads what it guards.

    It is a class because `asynccontextmanager` costs several times as much, at every move.
    """

    def __init__(self, lock: asyncio.Lock, read: Callable[[], Awaitable[T]]) -> None:
        self._lock, self._read = lock, read

    async def __aenter__(self) -> T:
        await self._lock.acquire()
        try:
            return await self._read()
        except BaseException:
            self._lock.release()
            raise

    async def __aexit__(self, *_: object) -> None:
        self._lock.release()


class Locks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def hold(self, table_id: int, read: Callable[[], Awaitable[T]]) -> Hold[T]:
        return Hold(self._locks.setdefault(table_id, asyncio.Lock()), read)
