"""Tells from the ids of a webhook's updates whether one of them is still on its way."""

from bot.core.clocks import Clocks

# Telegram drops a tap that it could not deliver for this long.
TAP_KEPT_SECONDS = 150


class Arrivals:
    """Update ids are consecutive, so a gap means an update that Telegram has yet to retry."""

    def __init__(self, clocks: Clocks) -> None:
        self._clocks = clocks
        self._complete_to: int | None = None
        self._beyond: dict[int, float] = {}
        """The ids past the first gap, each with the time at which it came."""

    @property
    def highest(self) -> int | None:
        return max(self._beyond, default=self._complete_to)

    def add(self, update_id: int) -> None:
        self._beyond.setdefault(update_id, self._clocks.steady())

    def none_missing_up_to(self, update_id: int | None) -> None:
        """Record that Telegram's queue was empty after this update had arrived."""
        self._complete_to = update_id
        self._beyond = {i: at for i, at in self._beyond.items() if i > (update_id or 0)}

    def all_came_up_to(self, update_id: int) -> bool:
        """Whether every update up to this id has arrived, or is too old to be a tap."""
        expired = self._clocks.steady() - TAP_KEPT_SECONDS
        for next_id in sorted(self._beyond):
            follows = self._complete_to is not None and next_id <= self._complete_to + 1
            if not follows and self._beyond[next_id] > expired:
                break
            del self._beyond[next_id]
            self._complete_to = next_id
        return self._complete_to is not None and self._complete_to >= update_id
