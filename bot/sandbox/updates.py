"""What waits for the bot: updates to fetch, and taps to answer."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from cachetools import TTLCache

from bot.sandbox import limits
from bot.sandbox.changes import Changes
from bot.sandbox.errors import ApiError
from bot.sandbox.model import Answer, Json, User

CONFLICT = (
    "Conflict: terminated by other getUpdates request; "
    "make sure that only one bot instance is running"
)


@dataclass
class _Entry:
    update: Json
    expires: float
    # A repeat lies behind the bot's offset, yet must go out once.
    owed: bool = False


class Updates:
    """The queue behind getUpdates. An update stays until an offset confirms it or it expires."""

    def __init__(self, clock: limits.Clock, changes: Changes) -> None:
        self.allowed: list[str] = []  # empty means all
        self.open_polls = 0
        self._clock = clock
        self._changes = changes
        self._ids = count(1)
        self._entries: list[_Entry] = []
        self._last: Json | None = None
        self._newest_poll = object()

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
        return len(self._live())

    def clear(self) -> None:
        self._entries.clear()

    def confirm(self, offset: int) -> None:
        """Forget what lies before `offset`, which counts from the end if negative."""
        if offset < 0:
            del self._entries[:offset]
        self._entries = [
            entry for entry in self._entries if entry.owed or entry.update["update_id"] >= offset
        ]

    async def wait(self, seconds: float, interrupted: Callable[[], bool]) -> None:
        """Hold a poll open until there is something to take. A newer poll ends it with 409."""
        self._newest_poll = poll = object()
        self.open_polls += 1
        self._changes.notify()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._changes.until(
                        lambda: self._newest_poll is not poll or self._live() or interrupted()
                    )
        finally:
            self.open_polls -= 1
            self._changes.notify()
        if self._newest_poll is not poll:
            raise ApiError(409, CONFLICT)

    def take(self, limit: int) -> list[Json]:
        batch = self._live()[: max(1, min(limit, limits.UPDATES_IN_BATCH))]
        for entry in batch:
            entry.owed = False
        return [entry.update for entry in batch]

    def _enqueue(self, update: Json, *, owed: bool) -> None:
        kept = limits.TAP_KEPT_SECONDS if "callback_query" in update else limits.UPDATE_KEPT_SECONDS
        self._entries.append(_Entry(update, self._clock() + kept, owed))
        self._changes.notify()

    def _live(self) -> list[_Entry]:
        now = self._clock()
        self._entries = [entry for entry in self._entries if entry.expires > now]
        return self._entries


@dataclass
class Tap:
    user: User
    at: float
    answer: asyncio.Future[Answer]
    answered: bool = False


class Taps:
    """Recent taps by query id. They outlive their window, so a late answer can be traced."""

    def __init__(self, clock: limits.Clock) -> None:
        self._clock = clock
        self._ids = count(1)
        self._recent: TTLCache[str, Tap] = TTLCache(float("inf"), limits.TAP_KEPT_SECONDS, clock)

    def add(self, user: User) -> tuple[str, Tap]:
        query_id = str(next(self._ids))
        tap = Tap(user, self._clock(), asyncio.get_running_loop().create_future())
        self._recent[query_id] = tap
        return query_id, tap

    def tapper_id(self, query_id: str) -> int | None:
        tap = self._recent.get(query_id)
        return tap.user.id if tap else None

    def answer(self, query_id: str, answer: Answer) -> bool:
        """Show the answer, unless the tap is unknown, too old or already answered."""
        tap = self._recent.get(query_id)
        if tap is None or tap.answered or self._clock() - tap.at > limits.ANSWER_SECONDS:
            return False
        tap.answered = True
        if not tap.answer.cancelled():
            tap.answer.set_result(answer)
        return True
