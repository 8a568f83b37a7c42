"""Who is at a page of the Mini App. A page can be open with nobody in front of it."""

from collections.abc import KeysView

from cachetools import LRUCache

from bot.core.watchers import Watchers

REMEMBERED = 50_000


class Viewers:
    """A viewer has a live page, and has touched it lately.

    They need no chat: they see every change, and their moves bypass Telegram.
    """

    def __init__(self) -> None:
        self._handled_until: dict[int, float] = {}
        self._touched_at: LRUCache[int, float] = LRUCache(REMEMBERED)
        self.watchers: Watchers[[int]] = Watchers()
        """Called with the id of a player who has stopped being a viewer."""

    def __contains__(self, player_id: int) -> bool:
        return player_id in self._handled_until and player_id in self._touched_at

    @property
    def with_pages(self) -> KeysView[int]:
        return self._handled_until.keys()

    def has_page(self, player_id: int) -> bool:
        return player_id in self._handled_until

    def handled_until(self, player_id: int) -> float | None:
        """For a viewer, the moment before which all that they sent has been handled."""
        return self._handled_until[player_id] if player_id in self else None

    def page_live(self, player_id: int, handled_until: float) -> None:
        self._handled_until[player_id] = handled_until

    def page_gone(self, player_id: int) -> None:
        was_viewer = player_id in self
        del self._handled_until[player_id]
        if was_viewer:
            self.watchers.tell(player_id)

    def touched(self, player_id: int, at: float) -> None:
        self._touched_at[player_id] = max(at, self._touched_at.get(player_id, at))

    def require_touch(self, player_id: int, since: float) -> None:
        """Unless the player has touched their page since then, they are no viewer until they do."""
        if player_id in self and self._touched_at[player_id] < since:
            self.turned_away(player_id)
            self.watchers.tell(player_id)

    def turned_away(self, player_id: int) -> None:
        """They have left the page on purpose, so the watchers are not told."""
        self._touched_at.pop(player_id, None)
