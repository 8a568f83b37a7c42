"""Telegram's flood limits, and who goes first within them."""

import asyncio
import logging
import math
import time
from collections import deque
from collections.abc import Callable
from enum import IntEnum
from statistics import median_low

from cachetools import TTLCache

from bot.core.pacing import Budget, Pace
from engine.table.people import Chat

# A burst and a minute's refill together make Telegram's 20 a minute.
GROUP_BURST, GROUP_REFILL_A_MINUTE = 6, 14
PRIVATE_BURST = 3
# With the burst, this keeps to 20 a minute, the lowest limit that a private chat may have.
SLOWEST_PRIVATE_SECONDS = 3.6
# A pace that Telegram has forced on us is tried without after this long.
SLOWED_SECONDS = 30 * 60
BULK_A_SECOND = 30
# What a bystander's redraw leaves unspent, and how long it follows the one before.
# In a group that gap keeps all the tables together to 12 edits a minute.
GROUP_SPARE, GROUP_GAP_SECONDS = 2, 5.1
PRIVATE_SPARE, PRIVATE_GAP_SECONDS = 1, 2
PATIENCE_SECONDS = 20
OVERALL_SECONDS = 5 * 60

log = logging.getLogger(__name__)


class Urgency(IntEnum):
    PROMPT = 0
    """Somebody has just tapped, or the game waits for them."""
    REPLY = 1
    BYSTANDER = 2
    BULK = 3
    SPARE = 4
    """For one who asks a lot in a group. It gets only what the group's tables leave."""


class ChatBudget:
    def __init__(self, chat: Chat, private_a_minute: float, pace: Pace) -> None:
        self._in_group = chat.in_group
        self._pace = pace
        if chat.in_group:
            self._all = Budget(pace.pause(60 / GROUP_REFILL_A_MINUTE), GROUP_BURST)
            self._spare, self._gap = GROUP_SPARE, pace.pause(GROUP_GAP_SECONDS)
        else:
            self._all = Budget(pace.pause(60 / private_a_minute), PRIVATE_BURST)
            self._spare, self._gap = PRIVATE_SPARE, pace.pause(PRIVATE_GAP_SECONDS)
        self._usual_interval = self._all.interval
        self._next_redraw = self._held_until = self._slowed_until = -math.inf

    def wait(self, urgency: Urgency, queued_at: float) -> float:
        now = time.monotonic()
        soonest = max(self._all.wait(), self._held_until - now)
        if urgency < Urgency.BYSTANDER:
            return soonest
        if urgency is Urgency.SPARE:
            table_is_live = now < self._next_redraw + self._pace.pause(PATIENCE_SECONDS)
            return max(soonest, self._all.wait(self._spare + 2)) if table_is_live else soonest
        # It gives way to the more urgent, but not for ever: one busy finger would freeze a table.
        giving_way = self._all.wait(self._spare)
        return max(soonest, self._next_redraw - now, min(giving_way, self.patience(queued_at)))

    def patience(self, queued_at: float) -> float:
        return queued_at + self._pace.pause(PATIENCE_SECONDS) - time.monotonic()

    def spend(self, urgency: Urgency) -> None:
        """Called when a call has ended: Telegram counted it no later than that."""
        if time.monotonic() > self._slowed_until:
            self._all.interval = self._usual_interval
        self._all.spend()
        if urgency in (Urgency.BYSTANDER, Urgency.BULK):
            self._next_redraw = time.monotonic() + self._gap

    def hold(self, seconds: float) -> None:
        self._held_until = time.monotonic() + seconds

    def slow_down(self, waited: float) -> None:
        """The limit of a private chat is not documented, so each flood wait teaches it."""
        if not self._in_group:
            slowest = max(self._all.interval, self._pace.pause(SLOWEST_PRIVATE_SECONDS))
            self._all.interval = min(max(self._all.interval * 1.5, waited), slowest)
            self._slowed_until = time.monotonic() + self._pace.pause(SLOWED_SECONDS)


class FloodWaits:
    """Telegram serves a short flood wait itself, so all that shows is an unusually slow call."""

    def __init__(self, pace: Pace) -> None:
        # Under a speed-up, the scheduler's own jitter must not pass for a wait.
        self._least = max(0.05, pace.pause(0.75))
        self._latest: deque[float] = deque(maxlen=20)

    def within(self, call_seconds: float) -> float:
        """How much of a call was a flood wait. A lag that all calls have is none."""
        self._latest.append(call_seconds)
        excess = call_seconds - median_low(self._latest)
        return excess if excess >= self._least else 0


class RateLimiter:
    """Lets so many calls a second through, over all chats, the most urgent first."""

    def __init__(self, a_second: float, pace: Pace) -> None:
        burst = max(1, int(a_second / 6))
        self._budget = Budget(pace.pause(1 / max(a_second - burst, a_second / 2)), burst)
        # What bystanders leave unspent, so that the next move's prompts need not wait.
        self._spare = max(0, burst - 2)
        self._waiting: dict[asyncio.Event, Callable[[], Urgency]] = {}
        self._timer: asyncio.TimerHandle | None = None

    async def enter(self, urgency: Callable[[], Urgency]) -> None:
        """`urgency` is asked again and again, since a queue's may rise while it waits."""
        turn = asyncio.Event()
        self._waiting[turn] = urgency
        self._admit()
        await turn.wait()

    def _admit(self) -> None:
        budget = self._budget
        while self._waiting and not budget.wait():
            turn = min(self._waiting, key=lambda event: self._waiting[event]())
            if self._waiting[turn]() >= Urgency.BYSTANDER and budget.wait(self._spare):
                break
            budget.spend()
            del self._waiting[turn]
            turn.set()
        if self._timer:
            self._timer.cancel()
        if self._waiting:
            # No later than one interval from now, since a bystander may become urgent.
            wait = budget.wait() or min(budget.wait(self._spare), budget.interval)
            self._timer = asyncio.get_running_loop().call_later(wait, self._admit)


class OverallBudget:
    """Bulk notices are always paced. The rest is once the operator or Telegram says so."""

    def __init__(self, a_second: float | None, pace: Pace) -> None:
        self._pace = pace
        self._bulk = RateLimiter(BULK_A_SECOND, pace)
        self._all = RateLimiter(a_second, pace) if a_second else None
        self._forced = RateLimiter(BULK_A_SECOND, pace)
        self._forced_until = -math.inf
        self._flooded: TTLCache[Chat, None] = TTLCache(100, ttl=10)

    async def enter(self, urgency: Callable[[], Urgency]) -> None:
        if urgency() is Urgency.BULK:
            await self._bulk.enter(urgency)
        if self._all:
            await self._all.enter(urgency)
        elif self._pace.steady() < self._forced_until:
            await self._forced.enter(urgency)

    def flooded(self, chat: Chat) -> None:
        self._flooded[chat] = None
        if not self._all and len(self._flooded) >= 3:
            log.warning("429 from several chats: pacing all messages to %d a second", BULK_A_SECOND)
            self._forced_until = self._pace.steady() + OVERALL_SECONDS
