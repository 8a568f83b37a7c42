"""One queue for each chat, so that a slow or failing chat delays no other.

A job renders its message only when its turn comes. A newer job with the same key replaces it, which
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
from bot.chat.delivery.sender import ChatSender, ChatSenders
from bot.core.chats import Chat
from bot.core.clocks import Clocks
from bot.core.load import SlowLane
from bot.core.messages import SentMessage
from bot.core.refusals import Refused

LONGEST_BACK_OFF_SECONDS = 15
# On a busy process, one non-urgent job runs per this many iterations of the event loop.
PATIENCE_TURNS = 20

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class SendJob:
    deliver: Callable[[ChatSender], Awaitable[object]]
    urgency: Urgency
    not_before: float = 0
    queued_at: float = field(default_factory=lambda: time.monotonic())


class _ChatQueue:
    def __init__(self, budget: ChatBudget) -> None:
        self.budget = budget
        self.jobs: dict[Hashable, SendJob] = {}
        self.woken = asyncio.Event()
        self.admitted = asyncio.Event()
        """Set by an urgent job, to end this queue's wait in the slow lane."""
        self.failures = 0

    def put(self, key: Hashable, job: SendJob) -> None:
        if old := self.jobs.get(key):
            urgency = min(old.urgency, job.urgency)
            job = SendJob(job.deliver, urgency, min(old.not_before, job.not_before), old.queued_at)
        self.jobs[key] = job
        self.woken.set()
        if job.urgency < Urgency.BYSTANDER:
            self.admitted.set()

    def next(self) -> tuple[Hashable, float]:
        """The key of the job that goes next, and how long it must still wait."""
        waits = {
            key: max(0, self.budget.wait(p.urgency, p.queued_at), p.not_before - time.monotonic())
            for key, p in self.jobs.items()
        }
        key = min(waits, key=lambda key: (waits[key], self._rank(self.jobs[key])))
        return key, waits[key]

    def _rank(self, job: SendJob) -> Urgency:
        overdue = job.urgency < Urgency.SPARE and self.budget.patience(job.queued_at) <= 0
        return min(job.urgency, Urgency.REPLY) if overdue else job.urgency

    def urgency(self) -> Urgency:
        return min(job.urgency for job in self.jobs.values())


class ChatQueues:
    def __init__(
        self,
        senders: ChatSenders,
        private_a_minute: float,
        overall_a_second: float | None,
        clocks: Clocks,
    ) -> None:
        self._senders = senders
        self._private_a_minute = private_a_minute
        self._overall = OverallBudget(overall_a_second, clocks)
        self._flood_waits = FloodWaits(clocks)
        self._slow_lane = SlowLane(PATIENCE_TURNS)
        self._clocks = clocks
        self._queues: dict[Chat, _ChatQueue] = {}
        self._budgets: TTLCache[Chat, ChatBudget] = TTLCache(50_000, ttl=3600)
        self._tasks: set[asyncio.Task[None]] = set()

    def put(self, chat: Chat, key: Hashable, job: SendJob) -> None:
        if chat not in self._queues:
            budget = self._budgets.get(chat) or ChatBudget(
                chat, self._private_a_minute, self._clocks
            )
            self._queues[chat] = _ChatQueue(budget)
            task = asyncio.create_task(self._run(chat, self._queues[chat]))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._queues[chat].put(key, job)
        self._overall.reconsider(self._queues[chat].urgency)

    def hurry(self, chat: Chat) -> None:
        """Make the chat's waiting bystander redraws urgent."""
        if queue := self._queues.get(chat):
            for key, job in list(queue.jobs.items()):
                if job.urgency is Urgency.BYSTANDER:
                    self.put(chat, key, replace(job, urgency=Urgency.PROMPT))

    def latest(self, chat: Chat) -> SentMessage | None:
        """The last message that this process has sent there."""
        return self._senders.latest.get(chat)

    def backlog(self, chat: Chat) -> int:
        return len(self._queues[chat].jobs) if chat in self._queues else 0

    @property
    def waiting(self) -> int:
        return sum(len(queue.jobs) for queue in self._queues.values())

    @property
    def idle(self) -> bool:
        return not self._queues

    async def close(self, grace_seconds: float) -> None:
        """Wait for the queues to drain. What is left is sent from the database at next start."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=grace_seconds)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _run(self, chat: Chat, queue: _ChatQueue) -> None:
        while queue.jobs:
            if wait := queue.next()[1]:
                queue.woken.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await queue.woken.wait()
                continue
            if queue.urgency() >= Urgency.BYSTANDER:
                queue.admitted = asyncio.Event()
                await self._slow_lane.enter(queue.admitted)
            await self._overall.enter(queue.urgency)
            key = queue.next()[0]
            job = queue.jobs.pop(key)
            if not await self._deliver(chat, queue, job):
                queue.put(key, replace(job, deliver=queue.jobs.get(key, job).deliver))
        self._budgets[chat] = self._queues.pop(chat).budget

    async def _deliver(self, chat: Chat, queue: _ChatQueue, job: SendJob) -> bool:
        """Run a job. Returns False if it must be tried again."""

        def spend(call_seconds: float) -> None:
            if waited := self._flood_waits.within(call_seconds):
                queue.budget.slow_down(waited)
            queue.budget.spend(job.urgency)

        try:
            sender = await self._senders.to(chat, spend)
            await job.deliver(sender)
        except Upgraded:
            return False
        except Flooded as flood:
            log.warning("%s: %s", chat, flood)
            queue.budget.hold(flood.seconds)
            queue.budget.slow_down(flood.seconds)
            self._overall.flooded(chat)
            return False
        except Unavailable as failure:
            log.log(logging.DEBUG if queue.failures else logging.WARNING, "%s: %r", chat, failure)
            self._back_off(queue)
            return False
        except (Rejected, Refused) as failure:
            log.info("%s: %r", chat, failure)
        except Exception:
            # Dropped, so that one faulty screen does not block its chat.
            log.exception("%s: a message could not be made", chat)
        queue.failures = 0
        return True

    def _back_off(self, queue: _ChatQueue) -> None:
        queue.budget.hold(self._clocks.scaled(min(2**queue.failures / 2, LONGEST_BACK_OFF_SECONDS)))
        queue.failures = min(queue.failures + 1, 10)
