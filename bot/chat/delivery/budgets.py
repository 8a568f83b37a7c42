"""Telegram's flood limits, and who goes first within them."""

import asyncio
import logging
import math
import time
from collections import OrderedDict, deque
from collections.abc import Callable
from enum import IntEnum
from statistics import median_low

from cachetools import TTLCache

from bot.core.chats import Chat
from bot.core.clocks import Clocks
from bot.core.token_bucket import TokenBucket

# A burst and a minute's refill together make Telegram's 20 a minute.
GROUP_BURST, GROUP_REFILL_A_MINUTE = 6, 14
PRIVATE_BURST = 3
# With the burst this makes 20 a minute, the lowest limit that a private chat may have.
SLOWEST_PRIVATE_SECONDS = 3.6
# How long a chat stays slowed down after a flood wait.
SLOWED_SECONDS = 30 * 60
BULK_A_SECOND = 30
# A bystander is a viewer whose move it is not. Their redraws leave SPARE calls of the budget
# unused and are GAP seconds apart, which keeps a group's tables to 12 edits a minute in all.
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
    """Replies to someone who floods a group. They use only the calls that tables leave unused."""


Caller = Callable[[], Urgency]
"""Tells the urgency of whoever waits to make a call, which may rise during the wait."""


class ChatBudget:
    def __init__(self, chat: Chat, private_a_minute: float, clocks: Clocks) -> None:
        self._in_group = chat.in_group
        self._clocks = clocks
        if chat.in_group:
            self._all = TokenBucket(clocks.scaled(60 / GROUP_REFILL_A_MINUTE), GROUP_BURST)
            self._spare, self._gap = GROUP_SPARE, clocks.scaled(GROUP_GAP_SECONDS)
        else:
            self._all = TokenBucket(clocks.scaled(60 / private_a_minute), PRIVATE_BURST)
            self._spare, self._gap = PRIVATE_SPARE, clocks.scaled(PRIVATE_GAP_SECONDS)
        self._usual_interval = self._all.interval
        self._next_redraw = self._held_until = self._slowed_until = -math.inf

    def wait(self, urgency: Urgency, queued_at: float) -> float:
        now = time.monotonic()
        soonest = max(self._all.wait(), self._held_until - now)
        if urgency < Urgency.BYSTANDER:
            return soonest
        if urgency is Urgency.SPARE:
            table_is_live = now < self._next_redraw + self._clocks.scaled(PATIENCE_SECONDS)
            return max(soonest, self._all.wait(self._spare + 2)) if table_is_live else soonest
        # Yield to more urgent jobs, but not for ever, or one busy player would freeze a table.
        giving_way = self._all.wait(self._spare)
        return max(soonest, self._next_redraw - now, min(giving_way, self.patience(queued_at)))

    def patience(self, queued_at: float) -> float:
        return queued_at + self._clocks.scaled(PATIENCE_SECONDS) - time.monotonic()

    def spend(self, urgency: Urgency) -> None:
        """Count a call. Do so after it has ended, since Telegram may have counted it that late."""
        if time.monotonic() > self._slowed_until:
            self._all.interval = self._usual_interval
        self._all.spend()
        if urgency in (Urgency.BYSTANDER, Urgency.BULK):
            self._next_redraw = time.monotonic() + self._gap

    def hold(self, seconds: float) -> None:
        self._held_until = time.monotonic() + seconds

    def slow_down(self, waited: float) -> None:
        """Slow a private chat down after a flood wait, since its real limit is not documented."""
        if not self._in_group:
            slowest = max(self._all.interval, self._clocks.scaled(SLOWEST_PRIVATE_SECONDS))
            self._all.interval = min(max(self._all.interval * 1.5, waited), slowest)
            self._slowed_until = time.monotonic() + self._clocks.scaled(SLOWED_SECONDS)


class FloodWaits:
    """Detects short flood waits, for which Telegram delays the call instead of returning 429."""

    def __init__(self, clocks: Clocks) -> None:
        # When time is sped up, the event loop's jitter must not be mistaken for a flood wait.
        self._least = max(0.05, clocks.scaled(0.75))
        self._latest: deque[float] = deque(maxlen=20)

    def within(self, call_seconds: float) -> float:
        """The seconds of a call that were a flood wait, judged against recent calls' median."""
        self._latest.append(call_seconds)
        excess = call_seconds - median_low(self._latest)
        return excess if excess >= self._least else 0


class RateLimiter:
    """Limits the calls per second over all chats, and lets the most urgent go first."""

    def __init__(self, a_second: float, clocks: Clocks) -> None:
        burst = max(1, int(a_second / 6))
        self._budget = TokenBucket(clocks.scaled(1 / max(a_second - burst, a_second / 2)), burst)
        # Calls that bystanders' redraws leave unused, so that urgent ones need not wait.
        self._spare = max(0, burst - 2)
        self._lines: list[OrderedDict[Caller, asyncio.Event]] = [OrderedDict() for _ in Urgency]
        self._timer: asyncio.TimerHandle | None = None

    async def enter(self, urgency: Caller) -> None:
        turn = self._lines[urgency()][urgency] = asyncio.Event()
        self._admit()
        await turn.wait()

    def reconsider(self, urgency: Caller) -> None:
        """Move it up if it waits and has become more urgent. Thousands may wait: none is polled."""
        for line in self._lines[urgency() + 1 :]:
            if turn := line.pop(urgency, None):
                self._lines[urgency()][urgency] = turn
                self._admit()

    def _admit(self) -> None:
        if self._timer:
            self._timer.cancel()
        for urgency, line in zip(Urgency, self._lines, strict=True):
            while line:
                if wait := self._budget.wait(self._spare if urgency >= Urgency.BYSTANDER else 0):
                    self._timer = asyncio.get_running_loop().call_later(wait, self._admit)
                    return
                self._budget.spend()
                line.popitem(last=False)[1].set()


class OverallBudget:
    """Limits bulk notices, and all other calls too if configured or after several 429s."""

    def __init__(self, a_second: float | None, clocks: Clocks) -> None:
        self._clocks = clocks
        self._bulk = RateLimiter(BULK_A_SECOND, clocks)
        self._all = RateLimiter(a_second, clocks) if a_second else None
        self._forced = RateLimiter(BULK_A_SECOND, clocks)
        self._forced_until = -math.inf
        self._flooded: TTLCache[Chat, None] = TTLCache(100, ttl=10)

    async def enter(self, urgency: Caller) -> None:
        if urgency() is Urgency.BULK:
            await self._bulk.enter(urgency)
        if self._all:
            await self._all.enter(urgency)
        elif self._clocks.steady() < self._forced_until:
            await self._forced.enter(urgency)

    def reconsider(self, urgency: Caller) -> None:
        for limiter in filter(None, (self._bulk, self._all, self._forced)):
            limiter.reconsider(urgency)

    def flooded(self, chat: Chat) -> None:
        self._flooded[chat] = None
        if not self._all and len(self._flooded) >= 3:
            log.warning("429 from several chats: pacing all messages to %d a second", BULK_A_SECOND)
            self._forced_until = self._clocks.steady() + OVERALL_SECONDS
