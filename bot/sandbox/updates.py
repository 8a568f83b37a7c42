"""What waits for the bot: updates to fetch, and queries to answer."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from cachetools import TTLCache

from bot.sandbox import limits
from bot.sandbox.changes import Changes
from bot.sandbox.errors import bad_request, conflict
from bot.sandbox.model import Json, User

A = TypeVar("A")

BY_A_POLL = (
    "terminated by other getUpdates request; make sure that only one bot instance is running"
)
BY_A_WEBHOOK = "terminated by setWebhook request"
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


@dataclass(eq=False)
class Entry:
    update: Json
    expires: float
    # Set by `repeat_last`: its id is below the bot's offset, but must still be delivered once.
    owed: bool = False


class Updates:
    """The queue behind getUpdates and the webhook. An update stays until confirmed or expired."""

    def __init__(self, clock: limits.Clock, changes: Changes, speedup: float) -> None:
        self.allowed: list[str] = []  # empty means all
        self.open_polls = 0
        self._clock = clock
        self._changes = changes
        self._ids = count(1)
        self._entries: list[Entry] = []
        self._last: Json | None = None
        self._newest_poll: object | None = None
        self._repeat_seconds = limits.REPEATED_POLL_SECONDS / speedup
        self._polled_offset = 0
        self._polled_at = -math.inf

    def emit(self, kind: str, payload: Json) -> None:
        """Queue an update, if the bot has asked for its kind."""
        if not self.allowed or kind in self.allowed:
            self.push({kind: payload})
        self._changes.notify()

    def push(self, update: Json) -> int:
        update_id = next(self._ids)
        self._last = update | {"update_id": update_id}
        self._enqueue(self._last, owed=False)
        return update_id

    def repeat_last(self) -> None:
        if self._last is None:
            raise ValueError("there has been no update to repeat")
        self._enqueue(self._last, owed=True)

    @property
    def pending(self) -> int:
        return len(self.live())

    def live(self) -> list[Entry]:
        now = self._clock()
        self._entries = [entry for entry in self._entries if entry.expires > now]
        return self._entries

    def clear(self) -> None:
        self._entries.clear()

    def confirm(self, offset: int) -> None:
        """Forget what lies before `offset`, which counts from the end if negative."""
        if offset < 0:
            del self._entries[:offset]
        self._entries = [
            entry for entry in self._entries if entry.owed or entry.update["update_id"] >= offset
        ]

    def forget(self, delivered: Entry) -> None:
        self._entries = [entry for entry in self._entries if entry is not delivered]
        self._changes.notify()

    def poll_timeout(self, offset: int, asked: float) -> float:
        """Note a poll's start, and raise its timeout if it repeats the last one too soon."""
        now = self._clock()
        repeats = offset == self._polled_offset and now - self._polled_at < self._repeat_seconds
        self._polled_offset, self._polled_at = offset, now
        return max(asked, self._repeat_seconds) if repeats else asked

    async def wait(self, seconds: float, interrupted: Callable[[], bool]) -> None:
        """Hold a poll open until there is something to take. A newer poll ends it with 409."""
        self._newest_poll = poll = object()
        self.open_polls += 1
        self._changes.notify()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._changes.until(
                        lambda: self._newest_poll is not poll or self.live() or interrupted()
                    )
        finally:
            self.open_polls -= 1
            self._changes.notify()
        if self._newest_poll is not poll:
            raise conflict(BY_A_POLL if self._newest_poll else BY_A_WEBHOOK)

    def end_polls(self) -> None:
        self._newest_poll = None
        self._changes.notify()

    def take(self, limit: int) -> list[Json]:
        batch = self.live()[: max(1, min(limit, limits.UPDATES_IN_BATCH))]
        for entry in batch:
            entry.owed = False
        return [entry.update for entry in batch]

    def _enqueue(self, update: Json, *, owed: bool) -> None:
        kept = limits.TAP_KEPT_SECONDS if "callback_query" in update else limits.UPDATE_KEPT_SECONDS
        self._entries.append(Entry(update, self._clock() + kept, owed))
        self._changes.notify()


@dataclass
class _Query(Generic[A]):
    asker: User
    at: float
    answer: asyncio.Future[A]
    answered: bool = False


class Queries(Generic[A]):
    """Recent taps or checkouts by id. Expired ones stay a while, to log whose answer was late."""

    def __init__(self, clock: limits.Clock) -> None:
        self._clock = clock
        self._ids = count(1)
        self._recent: TTLCache[str, _Query[A]] = TTLCache(math.inf, limits.TAP_KEPT_SECONDS, clock)

    def add(self, asker: User) -> tuple[str, asyncio.Future[A]]:
        query_id = str(next(self._ids))
        answer: asyncio.Future[A] = asyncio.get_running_loop().create_future()
        self._recent[query_id] = _Query(asker, self._clock(), answer)
        return query_id, answer

    def asker_id(self, query_id: str) -> int | None:
        query = self._recent.get(query_id)
        return query.asker.id if query else None

    def answer(self, query_id: str, answer: A) -> None:
        """Pass the answer on. Raises ApiError if the query is unknown, too old or answered."""
        query = self._recent.get(query_id)
        if query is None or query.answered or self._clock() - query.at > limits.ANSWER_SECONDS:
            raise bad_request(TOO_OLD)
        query.answered = True
        if not query.answer.cancelled():
            query.answer.set_result(answer)
