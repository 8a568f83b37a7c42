"""All that a gateway serves over HTTP."""

import secrets
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import HttpUrl

from bot.miniapp.gateway.connections import Connections
from bot.miniapp.gateway.socket import SocketHandler
from bot.miniapp.link import Welcome
from bot.miniapp.pages import Pages

# It ends an echo whose other end was lost on the way.
ECHO_SECONDS = 60


class Site:
    """It lasts as long as one link to the owner."""

    def __init__(self, connections: Connections, welcome: Welcome, token: str) -> None:
        self._connections, self._echo = connections, welcome["echo"]
        self.pages = Pages(HttpUrl(welcome["url"]), welcome["invitation"])
        self.sockets = SocketHandler(connections, token, self.pages.version)

    async def echo(self, request: web.Request) -> web.WebSocketResponse:
        """The far end of the owner's socket to itself, by which it watches the proxy."""
        if not secrets.compare_digest(request.match_info["secret"], self._echo):
            raise web.HTTPNotFound
        socket = web.WebSocketResponse(receive_timeout=ECHO_SECONDS)
        await socket.prepare(request)
        with suppress(ConnectionError, TimeoutError):
            while await anext(socket, None) and not self._connections.is_shut:
                await socket.send_str("!")
        return socket

    async def face(self, request: web.Request) -> web.Response:
        headers = {"Cache-Control": "private, max-age=86400"}
        return await self._download(request, "image/jpeg", headers)

    async def file(self, request: web.Request) -> web.Response:
        headers = {
            "Content-Disposition": f'attachment; filename="{request.match_info["name"]}"',
            "Access-Control-Allow-Origin": "https://web.telegram.org",
            "Cache-Control": "no-store",
        }
        return await self._download(request, "text/plain", headers)

    async def _download(
        self, request: web.Request, kind: str, headers: dict[str, str]
    ) -> web.Response:
        try:
            found = await self._connections.download(request.path.removeprefix("/"))
        except ConnectionError:
            raise web.HTTPServiceUnavailable from None
        if found is None:
            raise web.HTTPNotFound
        headers |= {"X-Content-Type-Options": "nosniff"}
        return web.Response(body=b64decode(found), content_type=kind, headers=headers)


def routes(current: Callable[[], Site | None]) -> list[web.RouteDef]:
    """While there is no site, all answer 503, which sends a proxy to another gateway."""

    def route(path: str, handler_of: Callable[[Site], Handler]) -> web.RouteDef:
        async def handle(request: web.Request) -> web.StreamResponse:
            if not (site := current()):
                raise web.HTTPServiceUnavailable(text="The bot cannot be reached.\n")
            return await handler_of(site)(request)

        return web.get(path, handle)

    return [
        route("/socket", lambda site: site.sockets.handle),
        route("/echo/{secret:[0-9a-f]+}", lambda site: site.echo),
        route("/", lambda site: site.pages.file),
        route("/static/{name:.+}", lambda site: site.pages.file),
        route("/v/{version}/{name:.+}", lambda site: site.pages.file),
        route("/words/{language}", lambda site: site.pages.words),
        route("/faces/{handle:[0-9a-f]+}/{version}", lambda site: site.face),
        route("/files/{key}/{name}", lambda site: site.file),
    ]
