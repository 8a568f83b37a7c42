"""Serves what belongs to players: their photos, and files that they have asked to download."""

import secrets
from contextlib import suppress
from typing import NamedTuple

from aiohttp import web
from cachetools import TTLCache

from bot.core.clocks import Clocks
from bot.core.people import Player
from bot.core.people.wiring import PeopleServices
from bot.core.refusals import Refused

KEPT_SECONDS = 5 * 60
KEPT_BYTES = 64 * 2**20
_HEADERS = {"X-Content-Type-Options": "nosniff"}


class _File(NamedTuple):
    player_id: int
    name: str
    body: bytes


class Files:
    """Telegram's clients download by an address alone, so each address is its own secret."""

    def __init__(self, people: PeopleServices, clocks: Clocks) -> None:
        self._faces = people.faces
        people.players.watchers.add(self._player_changed)
        self._offered: TTLCache[str, _File] = TTLCache(
            KEPT_BYTES, KEPT_SECONDS, clocks.steady, lambda file: min(len(file.body), KEPT_BYTES)
        )

    @property
    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/faces/{handle:[0-9a-f]+}/{version}", self._face),
            web.get("/files/{key}/{name}", self._file),
        ]

    def offer(self, player_id: int, name: str, text: str) -> str:
        """The file's address, relative to the page. It replaces the player's last one."""
        self._withdraw(player_id)
        self._offered[key := secrets.token_urlsafe(24)] = _File(player_id, name, text.encode())
        return f"files/{key}/{name}"

    def _player_changed(self, _old: Player, new: Player) -> None:
        if new.deleted:
            self._withdraw(new.id)

    def _withdraw(self, player_id: int) -> None:
        for key in [key for key, file in self._offered.items() if file.player_id == player_id]:
            self._offered.pop(key, None)

    async def _face(self, request: web.Request) -> web.Response:
        with suppress(Refused):
            image = await self._faces.image(request.match_info["handle"])
            headers = _HEADERS | {"Cache-Control": "private, max-age=86400"}
            return web.Response(body=image, content_type="image/jpeg", headers=headers)
        raise web.HTTPNotFound

    async def _file(self, request: web.Request) -> web.Response:
        if not (file := self._offered.get(request.match_info["key"])):
            raise web.HTTPNotFound
        headers = _HEADERS | {
            "Content-Disposition": f'attachment; filename="{file.name}"',
            "Access-Control-Allow-Origin": "https://web.telegram.org",
            "Cache-Control": "no-store",
        }
        return web.Response(body=file.body, content_type="text/plain", headers=headers)
