"""Serves the page, its files and its words."""

import gzip
import json
import mimetypes
from functools import cache
from hashlib import sha256
from pathlib import Path

from aiohttp import web
from pydantic import HttpUrl

from bot.locales import Locale, locale_for
from bot.miniapp.words import WORDS
from bot.settings import LOOPBACK

STATIC = Path(__file__).with_name("static")
# Python's own table: the system's may give scripts a type that browsers refuse to run.
_TYPES = mimetypes.MimeTypes()
# Telegram's script adds an empty <style> element.
_EMPTY = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='"


class Pages:
    def __init__(self, url: HttpUrl) -> None:
        self._headers = {
            "Content-Security-Policy": _policy(url),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
        }
        files = (path for path in STATIC.rglob("*") if path.is_file())
        self._files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in files}
        # One request instead of many, each of which would cost a round trip.
        sheets = sorted(name for name in self._files if name.endswith(".css"))
        self._files["styles.css"] = b"".join(self._files[name] for name in sheets)

    @property
    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self._file),
            web.get("/static/{name:.+}", self._file),
            web.get("/words/{language}", self._words),
        ]

    async def _file(self, request: web.Request) -> web.Response:
        if (name := request.match_info.get("name", "index.html")) not in self._files:
            raise web.HTTPNotFound
        return self._response(request, self._files[name], _TYPES.guess_type(name)[0])

    async def _words(self, request: web.Request) -> web.Response:
        words = _translated(locale_for(request.match_info["language"]))
        return self._response(request, words, "application/json")

    def _response(self, request: web.Request, body: bytes, kind: str | None) -> web.Response:
        tag, packed = _prepared(body)
        headers = self._headers | {"ETag": f'W/"{tag}"'}
        if any(known.value == tag for known in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers = packed, headers | {"Content-Encoding": "gzip"}
        return web.Response(body=body, content_type=kind, charset="utf-8", headers=headers)


@cache
def _prepared(body: bytes) -> tuple[str, bytes]:
    return sha256(body).hexdigest()[:16], gzip.compress(body)


@cache
def _translated(_: Locale) -> bytes:
    words = {key: _.template(message) for key, message in WORDS.items()}
    return json.dumps(words, ensure_ascii=False).encode()


def _policy(url: HttpUrl) -> str:
    local = url.host in LOOPBACK
    framers = [f"http://{host}:*" for host in LOOPBACK] if local else ["https://*.telegram.org"]
    # Older Safari does not count a socket as 'self'.
    socket = f"{'ws' if url.scheme == 'http' else 'wss'}://{url.host}:{url.port}"
    return (
        f"default-src 'none'; script-src 'self' https://telegram.org; style-src 'self' {_EMPTY}; "
        f"img-src 'self' data:; connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; "
        f"frame-ancestors https://web.telegram.org {' '.join(framers)}"
    )
