"""Who is watching through a connection of their own, such as the Mini App's."""

from bot.core.watchers import Watchers


class Viewers:
    """Such a player needs no chat: they see every change, and their moves bypass Telegram."""

    def __init__(self) -> None:
        self._handled_until: dict[int, float] = {}
        self.watchers: Watchers[[int]] = Watchers()
        """They get the id of a player who has stopped watching."""

    def __contains__(self, player_id: int) -> bool:
        return player_id in self._handled_until

    def handled_until(self) -> dict[int, float]:
        """By viewer, the moment before which all that they sent has been handled."""
        return dict(self._handled_until)

    def add(self, player_id: int, handled_until: float) -> None:
        self._handled_until[player_id] = handled_until

    def remove(self, player_id: int) -> None:
        if self._handled_until.pop(player_id, None) is not None:
            self.watchers.tell(player_id)
