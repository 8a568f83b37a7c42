"""Rate limits."""

import time
from collections.abc import Callable, Hashable

from cachetools import LRUCache


class TokenBucket:
    """`burst` tokens at once, then one each `interval` seconds."""

    def __init__(
        self, interval: float, burst: int, clock: Callable[[], float] | None = None
    ) -> None:
        self._now = clock or time.monotonic
        self.interval = interval
        self._burst = burst
        self._full_at = 0.0

    def wait(self, spare: float = 0) -> float:
        """Seconds until a token can be spent with `spare` tokens still left."""
        slack = max(0, self._burst - 1 - spare) * self.interval
        return max(0.0, self._full_at - slack - self._now())

    def spend(self) -> None:
        self._full_at = max(self._full_at, self._now()) + self.interval

    def take(self) -> bool:
        """Spend a token if one is available now, and return whether it was."""
        if self.wait():
            return False
        self.spend()
        return True


class TokenBuckets:
    """A bucket for each key, such as a person."""

    def __init__(self, interval: float, burst: int) -> None:
        self._interval, self._burst = interval, burst
        self._buckets: LRUCache[Hashable, TokenBucket] = LRUCache(50_000)

    def take(self, key: Hashable) -> bool:
        if not (bucket := self._buckets.get(key)):
            bucket = self._buckets[key] = TokenBucket(self._interval, self._burst)
        return bucket.take()
