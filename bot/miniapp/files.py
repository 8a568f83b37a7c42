"""What belongs to players: their photos, and files that they have asked to download."""

import secrets
from contextlib import suppress
from typing import NamedTuple

from cachetools import TTLCache

from bot.core.clocks import Clocks
from bot.core.people import Player
from bot.core.people.wiring import PeopleServices
from bot.core.refusals import Refused

KEPT_SECONDS = 5 * 60
KEPT_BYTES = 64 * 2**20


class _File(NamedTuple):
    player_id: int
    body: bytes


class Files:
    """Telegram's clients download by an address alone, so each address is its own secret."""

    def __init__(self, people: PeopleServices, clocks: Clocks) -> None:
        self._faces = people.faces
        people.players.watchers.add(self._player_changed)
        self._offered: TTLCache[str, _File] = TTLCache(
            KEPT_BYTES, KEPT_SECONDS, clocks.steady, lambda file: min(len(file.body), KEPT_BYTES)
        )

    async def read(self, path: str) -> bytes | None:
        """The path is relative to the page."""
        match path.split("/"):
            case ["faces", handle, _]:
                with suppress(Refused):
                    return await self._faces.image(handle)
            case _ if file := self._offered.get(path):
                return file.body
        return None

    def offer(self, player_id: int, name: str, text: str) -> str:
        """The file's address, relative to the page. It replaces the player's last one."""
        self._withdraw(player_id)
        path = f"files/{secrets.token_urlsafe(24)}/{name}"
        self._offered[path] = _File(player_id, text.encode())
        return path

    def _player_changed(self, _old: Player, new: Player) -> None:
        if new.deleted:
            self._withdraw(new.id)

    def _withdraw(self, player_id: int) -> None:
        for key in [key for key, file in self._offered.items() if file.player_id == player_id]:
            self._offered.pop(key, None)
