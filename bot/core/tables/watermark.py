"""The time up to which every update has been handled. A later deadline cannot be enforced yet."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from bot.core.clocks import Clocks
from bot.core.watchers import Watchers
from engine.table.timekeeping import Outage
from engine.table.timing import LONG_GAP_SECONDS
from storage import meta
from storage.database import Database

STORE_SECONDS = 30

log = logging.getLogger(__name__)


class UpdateWatermark:
    """Tracks that time, so that a dead connection to Telegram is not mistaken for idle players."""

    def __init__(self, db: Database, clocks: Clocks) -> None:
        self._db = db
        self.outages: Watchers[[Outage]] = Watchers()
        self._stored_at = self._tried_at = 0.0
        self._clocks = clocks
        self._confirmed_at, self._confirmed_date = clocks.steady(), clocks.now()
        self._downtime = 0.0
        self.long_gap_ended = 0.0
        """When the last long outage ended: one after which players may have left."""
        self.unbroken_since = clocks.steady()
        """When the last outage ended."""
        self._broken = False
        self._unhandled: list[float] = []
        self._lost = self._confirmed_at

    @property
    def handled_until(self) -> float:
        """Every tap made before this moment has been handled."""
        return min([self._confirmed_at, *self._unhandled])

    @property
    def earliest_sending(self) -> float:
        """The message now being handled was sent no earlier than this."""
        return min([self._confirmed_at - self._downtime, *self._unhandled])

    @property
    def uptime_offset(self) -> float:
        """The steady clock less the uptime, which stands while the bot is down or hears nothing.

        Games over days store their clocks by the uptime, so an outage moves all their deadlines.
        """
        return self._lost + self._silence(self._clocks.steady())

    def discount(self, seconds: float) -> None:
        """Take an outage of another kind out of the uptime."""
        self._lost += seconds

    async def restart(self) -> float:
        """Returns for how long the bot was down."""
        self._lost = self._confirmed_at - await meta.uptime(self._db.quick_reader)
        # A date in the future means that the clock was wrong, and any time may have passed.
        self._downtime = abs(self._clocks.now() - await meta.alive_at(self._db.quick_reader))
        if self._downtime > LONG_GAP_SECONDS:
            self.long_gap_ended = self._clocks.steady()
        return self._downtime

    async def store(self) -> None:
        """From this the next start learns how long the bot was down."""
        if (handled_until := self.handled_until) - self._stored_at >= STORE_SECONDS:
            # Since a try that failed, no move could be stored either.
            self.discount(handled_until - (self._tried_at or handled_until))
            self._tried_at = handled_until
            async with self._db.transaction() as tx:
                meta.set_alive_at(tx, self._clocks.wall(handled_until))
                meta.set_uptime(tx, handled_until - self._lost)
            self._stored_at, self._tried_at = handled_until, 0

    def confirm(self, as_of: float | None = None) -> None:
        """Record that all updates that Telegram had at `as_of` (by default now) have arrived."""
        now = as_of or self._clocks.steady()
        # The steady clock does not count the time for which the machine was asleep.
        gap = max(now - self._confirmed_at, self._clocks.wall(now) - self._confirmed_date)
        if self._broken or gap > self._clocks.longest_silence:
            log.info("updates flow again; clocks paused for %.0f s", gap)
            self.outages.tell(Outage(self._confirmed_at, gap))
            self.unbroken_since = now
            if gap > LONG_GAP_SECONDS:
                self.long_gap_ended = now
        self._lost += self._silence(now)
        self._confirmed_at, self._confirmed_date = now, self._clocks.wall(now)
        self._broken, self._downtime = False, 0

    def lose(self) -> None:
        self._broken = True

    @contextmanager
    def handling(self) -> Iterator[None]:
        """Hold the watermark back while an update is being handled."""
        since = self._confirmed_at - self._downtime
        self._unhandled.append(since)
        try:
            yield
        finally:
            self._unhandled.remove(since)

    def _silence(self, now: float) -> float:
        return max(0, now - self._confirmed_at - self._clocks.longest_silence)
