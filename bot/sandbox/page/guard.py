"""Keeps other sites out. Loopback alone does not: any page in the same browser can reach it."""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from bot.sandbox.links import LOOPBACK

HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; frame-ancestors 'none'; "
        "frame-src http://127.0.0.1:* http://localhost:*"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@web.middleware
async def own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    # DNS rebinding: a site can point its own name at loopback, but Host still holds that name.
    if _host_name(request) not in LOOPBACK:
        raise web.HTTPForbidden(text="Open the sandbox at the address that it printed.")
    acts = request.method not in (hdrs.METH_GET, hdrs.METH_HEAD)
    origin = request.headers.get(hdrs.ORIGIN)
    if (acts or origin) and origin != f"http://{request.host}":
        raise web.HTTPForbidden(text="Only the sandbox's own page may do that.")
    return await handler(request)


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


def _host_name(request: web.Request) -> str | None:
    try:
        return request.url.host
    except ValueError:
        return None
