"""Who is online, and who is at a page of the Mini App. A page can be open with nobody at it."""

from cachetools import LRUCache, TTLCache

from bot.core.clocks import Clocks
from bot.core.watchers import Watchers

REMEMBERED = 50_000
ONLINE_SECONDS = 5 * 60


class Viewers:
    """A viewer has a live page, and has touched it lately.

    They need no chat: they see every change, and their moves bypass Telegram.
    """

    def __init__(self, clocks: Clocks) -> None:
        self._handled_until: dict[int, float] = {}
        self._touched_at: LRUCache[int, float] = LRUCache(REMEMBERED)
        self._viewing: set[int] = set()
        self._online_without_page: TTLCache[int, None] = TTLCache(
            REMEMBERED, ONLINE_SECONDS, clocks.steady
        )
        self.watchers: Watchers[[int]] = Watchers()
        """Called with the id of a player who has stopped being a viewer."""

    def __contains__(self, player_id: int) -> bool:
        return player_id in self._viewing

    @property
    def pages(self) -> int:
        """How many people have a live page."""
        return len(self._handled_until)

    @property
    def online(self) -> int:
        return self.pages + len(self._online_without_page)

    def is_online(self, player_id: int) -> bool:
        """Whether they have the app open, or have lately closed it, tapped or written."""
        return self.has_page(player_id) or player_id in self._online_without_page

    def has_page(self, player_id: int) -> bool:
        return player_id in self._handled_until

    def handled_until(self, player_id: int) -> float | None:
        """For a viewer, the moment before which all that they sent has been handled."""
        return self._handled_until[player_id] if player_id in self._viewing else None

    def heard(self, player_id: int) -> None:
        if not self.has_page(player_id):
            self._online_without_page[player_id] = None

    def page_live(self, player_id: int, handled_until: float) -> None:
        if not self.has_page(player_id):
            self._online_without_page.pop(player_id, None)
            if player_id in self._touched_at:
                self._viewing.add(player_id)
        self._handled_until[player_id] = handled_until

    def page_gone(self, player_id: int) -> None:
        del self._handled_until[player_id]
        self.heard(player_id)
        if player_id in self._viewing:
            self._viewing.remove(player_id)
            self.watchers.tell(player_id)

    def touched(self, player_id: int, at: float) -> None:
        self._touched_at[player_id] = max(at, self._touched_at.get(player_id, at))
        if self.has_page(player_id):
            self._viewing.add(player_id)

    def require_touch(self, player_id: int, since: float) -> None:
        """Unless the player has touched their page since then, they are no viewer until they do."""
        if player_id in self._viewing and self._touched_at.get(player_id, 0) < since:
            self.turned_away(player_id)
            self.watchers.tell(player_id)

    def turned_away(self, player_id: int) -> None:
        """They have left the page on purpose, so the watchers are not told."""
        self._touched_at.pop(player_id, None)
        self._viewing.discard(player_id)
