"""How far we can vouch that players' silence was their own."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from bot.pacing import Pace
from bot.services.receipts import Receipts

log = logging.getLogger(__name__)


class Hearing:
    """A dead connection looks like idle players, so silence counts only once it is proven."""

    def __init__(self, receipts: Receipts, pace: Pace) -> None:
        self._receipts = receipts
        self._pace = pace
        self._confirmed_at = pace.now()
        self.unbroken_since = pace.now()
        """When the last outage ended."""
        self._broken = False
        self._unhandled: list[float] = []

    @property
    def heard_until(self) -> float:
        """Every tap made before this moment has been handled."""
        return min([self._confirmed_at, *self._unhandled])

    def confirm(self, as_of: float | None = None) -> None:
        """Telegram has handed over all the updates that it had just now, or `as_of` earlier."""
        now = as_of or self._pace.now()
        gap = now - self._confirmed_at
        if self._broken or gap > self._pace.longest_silence:
            log.info("updates flow again; clocks stood for %.0f s", gap)
            self._receipts.outage(since=self._confirmed_at)
            self.unbroken_since = now
        self._confirmed_at, self._broken = now, False

    def lose(self) -> None:
        self._broken = True

    @contextmanager
    def handling(self) -> Iterator[None]:
        """Wraps the handling of an update, which may have been sent as early as the last proof."""
        since = self._confirmed_at
        self._unhandled.append(since)
        try:
            yield
        finally:
            self._unhandled.remove(since)
