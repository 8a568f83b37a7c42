"""One queue for each chat, so that a slow or failing chat delays no other.

A parcel is drawn only when its turn comes. A newer one under the same key takes its place, which
is why a burst of moves costs one edit.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from cachetools import TTLCache

from bot.chat.delivery.budgets import ChatBudget, FloodWaits, OverallBudget, Urgency
from bot.chat.delivery.failures import Flooded, Rejected, Unavailable, Upgraded
from bot.chat.delivery.sender import Line, Lines
from bot.core.pacing import Pace
from bot.core.refusals import Refused
from engine.table.people import Chat

LONGEST_BACK_OFF_SECONDS = 15

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Parcel:
    deliver: Callable[[Line], Awaitable[None]]
    urgency: Urgency
    not_before: float = 0
    queued_at: float = field(default_factory=lambda: time.monotonic())


class _Lane:
    def __init__(self, budget: ChatBudget) -> None:
        self.budget = budget
        self.parcels: dict[Hashable, Parcel] = {}
        self.woken = asyncio.Event()
        self.failures = 0

    def put(self, key: Hashable, parcel: Parcel) -> None:
        if old := self.parcels.get(key):
            urgency = min(old.urgency, parcel.urgency)
            parcel = Parcel(
                parcel.deliver, urgency, min(old.not_before, parcel.not_before), old.queued_at
            )
        self.parcels[key] = parcel
        self.woken.set()

    def next(self) -> tuple[Hashable, float]:
        """The key of the parcel that goes next, and how long it must still wait."""
        waits = {
            key: max(0, self.budget.wait(p.urgency, p.queued_at), p.not_before - time.monotonic())
            for key, p in self.parcels.items()
        }
        key = min(waits, key=lambda key: (waits[key], self._rank(self.parcels[key])))
        return key, waits[key]

    def _rank(self, parcel: Parcel) -> Urgency:
        overdue = parcel.urgency < Urgency.SPARE and self.budget.patience(parcel.queued_at) <= 0
        return min(parcel.urgency, Urgency.REPLY) if overdue else parcel.urgency

    def urgency(self) -> Urgency:
        return min(parcel.urgency for parcel in self.parcels.values())


class Lanes:
    def __init__(
        self, lines: Lines, private_a_minute: float, overall_a_second: float | None, pace: Pace
    ) -> None:
        self._lines = lines
        self._private_a_minute = private_a_minute
        self._overall = OverallBudget(overall_a_second, pace)
        self._flood_waits = FloodWaits(pace)
        self._pace = pace
        self._lanes: dict[Chat, _Lane] = {}
        self._budgets: TTLCache[Chat, ChatBudget] = TTLCache(50_000, ttl=3600)
        self._tasks: set[asyncio.Task[None]] = set()

    def put(self, chat: Chat, key: Hashable, parcel: Parcel) -> None:
        if chat not in self._lanes:
            budget = self._budgets.get(chat) or ChatBudget(chat, self._private_a_minute, self._pace)
            self._lanes[chat] = _Lane(budget)
            task = asyncio.create_task(self._run(chat, self._lanes[chat]))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._lanes[chat].put(key, parcel)

    def hurry(self, chat: Chat) -> None:
        """Its owner is no bystander after all, so the redraws that were giving way go first."""
        if lane := self._lanes.get(chat):
            for key, parcel in list(lane.parcels.items()):
                if parcel.urgency is Urgency.BYSTANDER:
                    lane.put(key, replace(parcel, urgency=Urgency.PROMPT))

    def backlog(self, chat: Chat) -> int:
        return len(self._lanes[chat].parcels) if chat in self._lanes else 0

    @property
    def waiting(self) -> int:
        return sum(len(lane.parcels) for lane in self._lanes.values())

    @property
    def idle(self) -> bool:
        return not self._lanes

    async def close(self, grace_seconds: float) -> None:
        """What is not out by then is sent after the next start, from the database."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=grace_seconds)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _run(self, chat: Chat, lane: _Lane) -> None:
        while lane.parcels:
            if wait := lane.next()[1]:
                lane.woken.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await lane.woken.wait()
                continue
            await self._overall.enter(lane.urgency)
            key = lane.next()[0]
            parcel = lane.parcels.pop(key)
            if not await self._deliver(chat, lane, parcel):
                lane.put(key, replace(parcel, deliver=lane.parcels.get(key, parcel).deliver))
        self._budgets[chat] = self._lanes.pop(chat).budget

    async def _deliver(self, chat: Chat, lane: _Lane, parcel: Parcel) -> bool:
        """False if the parcel must be tried again."""

        def spend(call_seconds: float) -> None:
            if waited := self._flood_waits.within(call_seconds):
                lane.budget.slow_down(waited)
            lane.budget.spend(parcel.urgency)

        try:
            line = await self._lines.to(chat, spend)
            await parcel.deliver(line)
        except Upgraded:
            return False
        except Flooded as flood:
            log.warning("%s: %s", chat, flood)
            lane.budget.hold(flood.seconds)
            lane.budget.slow_down(flood.seconds)
            self._overall.flooded(chat)
            return False
        except Unavailable as failure:
            log.log(logging.DEBUG if lane.failures else logging.WARNING, "%s: %r", chat, failure)
            self._back_off(lane)
            return False
        except (Rejected, Refused) as failure:
            log.info("%s: %r", chat, failure)
        except Exception:
            # Dropped, so that one faulty screen does not block its chat.
            log.exception("%s: a message could not be made", chat)
        lane.failures = 0
        return True

    def _back_off(self, lane: _Lane) -> None:
        lane.budget.hold(self._pace.pause(min(2**lane.failures / 2, LONGEST_BACK_OFF_SECONDS)))
        lane.failures = min(lane.failures + 1, 10)
