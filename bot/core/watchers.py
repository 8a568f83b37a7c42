"""Callbacks that are run after a change is stored."""

import logging
from collections.abc import Callable
from typing import Generic, ParamSpec

P = ParamSpec("P")

log = logging.getLogger(__name__)


class Watchers(Generic[P]):
    """A watcher that raises is logged, and affects neither the others nor the change."""

    def __init__(self) -> None:
        self._watchers: list[Callable[P, object]] = []

    def add(self, watcher: Callable[P, object]) -> None:
        self._watchers.append(watcher)

    def tell(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for watcher in self._watchers:
            try:
                watcher(*args, **kwargs)
            except Exception:
                log.exception("a watcher failed")
