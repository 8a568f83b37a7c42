"""Serves the page, its files and its words."""

import gzip
import json
import mimetypes
import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import escape
from pathlib import Path
from posixpath import dirname, join, normpath
from string import Template

from aiohttp import web
from pydantic import HttpUrl

from bot.locales import Locale, locale_for
from bot.miniapp.words import WORDS
from bot.settings import LOOPBACK

STATIC = Path(__file__).with_name("static")
# Python's own table: the system's may give scripts a type that browsers refuse to run.
_TYPES = mimetypes.MimeTypes()
_IMPORT = re.compile(r'^(?:import .*|}) from "(.+)";', re.MULTILINE)
_FOR_GOOD = "max-age=31536000, immutable"


class Pages:
    """The page names its files under their `version`, so no cache can mix old ones with new."""

    def __init__(self, url: HttpUrl, invitation: str) -> None:
        """`invitation` is the link to a table, less the table's token."""
        paths = sorted(path for path in STATIC.rglob("*") if path.is_file())
        self._files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
        self.version = sha256(b"".join(self._files.values())).hexdigest()[:12]
        # One request instead of many, each of which would cost a round trip.
        for name in [name for name in self._files if name.endswith(".css")]:
            bundle = "screens.css" if name.startswith("screens/") else "styles.css"
            self._files[bundle] = self._files.get(bundle, b"") + self._files[name]
        # A browser reads every line ending as this one before it takes a script's hash.
        boot = self._files["boot.js"].decode().replace("\r\n", "\n")
        self._files["index.html"] = self._index(boot, invitation).encode()
        self._headers = {
            "Content-Security-Policy": _policy(url, boot),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Vary": "Accept-Encoding",
        }

    def _index(self, boot: str, invitation: str) -> str:
        # The files nearest the top go first: the socket and the words wait only for those.
        names = sorted(self._imported_by("main.js"), key=lambda name: (name.count("/"), name))
        modules = "\n".join(
            f'    <link rel="modulepreload" href="v/{self.version}/{name}">' for name in names
        )
        return Template(self._files["index.html"].decode()).substitute(
            version=self.version, invitation=escape(invitation), boot=boot, modules=modules
        )

    def _imported_by(self, first: str) -> list[str]:
        """The modules that a table needs. The others are imported when they are first used."""
        names = [first]
        for name in names:
            for path in _IMPORT.findall(self._files[name].decode()):
                if (found := normpath(join(dirname(name), path))) not in names:
                    names.append(found)
        return names

    async def file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        version = request.match_info.get("version")
        if name not in self._files or version not in (None, self.version):
            raise web.HTTPNotFound
        caching = _FOR_GOOD if version else "no-cache"
        return self._response(request, self._files[name], _TYPES.guess_type(name)[0], caching)

    async def words(self, request: web.Request) -> web.Response:
        words = _translated(locale_for(request.match_info["language"]))
        return self._response(request, words, "application/json", "no-cache")

    def _response(
        self, request: web.Request, body: bytes, kind: str | None, caching: str
    ) -> web.Response:
        tag, packed = _prepared(body)
        headers = self._headers | {"ETag": f'W/"{tag}"', "Cache-Control": caching}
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


def _policy(url: HttpUrl, inline_script: str) -> str:
    local = url.host in LOOPBACK
    framers = [f"http://{host}:*" for host in LOOPBACK] if local else ["https://*.telegram.org"]
    # Older Safari does not count a socket as 'self'.
    socket = f"{'ws' if url.scheme == 'http' else 'wss'}://{url.host}:{url.port}"
    digest = b64encode(sha256(inline_script.encode()).digest()).decode()
    return (
        f"default-src 'none'; script-src 'self' 'sha256-{digest}'; style-src 'self'; "
        f"img-src 'self' data:; connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; "
        f"frame-ancestors https://web.telegram.org {' '.join(framers)}"
    )
