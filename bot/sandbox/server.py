"""The Bot API over HTTP, on loopback only."""

import json
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.sandbox import limits
from bot.sandbox.api import Api
from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.model import File, Json
from bot.sandbox.telegram import Telegram

HOST = "127.0.0.1"
API = web.AppKey("api", Api)
REQUEST_BYTES = limits.DOCUMENT_BYTES + 2**20
# Open polls and stalled calls would never end by themselves, so they get next to no grace.
SHUTDOWN_SECONDS = 0.01


@asynccontextmanager
async def serve(telegram: Telegram, *, test_environment: bool = False) -> AsyncIterator[str]:
    """Run the server and yield its URL. Calls go to `{url}/bot{token}/{method}`.

    As Telegram's test environment, it wants `test/` before the method.
    """
    app = web.Application(client_max_size=REQUEST_BYTES)
    app[API] = Api(telegram)
    main, test = "/bot{token}/{method}", "/bot{token}/test/{method}"
    own, other = (test, main) if test_environment else (main, test)
    app.add_routes([web.get(own, _handle), web.post(own, _handle)])
    app.add_routes([web.get(f"/file{own}", _download)])
    app.add_routes([web.route("*", other, _in_the_other_environment)])
    async with listen(app, 0) as url:
        try:
            yield url
        finally:
            await telegram.webhook.close()


@asynccontextmanager
async def listen(app: web.Application, port: int | socket.socket) -> AsyncIterator[str]:
    """Serve `app` and yield its URL. `port` is a number, or a socket that is already bound."""
    runner = web.AppRunner(
        app,
        access_log=None,
        handler_cancellation=True,  # a poll ends when its client goes
        shutdown_timeout=SHUTDOWN_SECONDS,
    )
    await runner.setup()
    try:
        bound = socket.create_server((HOST, port)) if isinstance(port, int) else port
        await web.SockSite(runner, bound).start()
        yield f"http://{HOST}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


async def _handle(request: web.Request) -> web.Response:
    token, method = request.match_info["token"], request.match_info["method"]
    try:
        result = await request.app[API].call(token, method, await _fields(request))
    except ApiError as error:
        return _refusal(error)
    return web.json_response({"ok": True, "result": result})


async def _download(request: web.Request) -> web.Response:
    telegram = request.app[API].telegram
    file = telegram.files.get(request.match_info["method"])
    if not file or request.match_info["token"] != telegram.token:
        return _refusal(ApiError(404))
    return web.Response(body=file.data)


async def _in_the_other_environment(_: web.Request) -> web.Response:
    return _refusal(ApiError(401))


async def _fields(request: web.Request) -> Json:
    read = _json if request.content_type == "application/json" else _form
    try:
        body = await read(request)
    except ValueError as error:
        raise bad_request(f"can't parse the request: {error}") from error
    except web.HTTPRequestEntityTooLarge as error:
        raise ApiError(413) from error
    return {**request.query, **body}


async def _json(request: web.Request) -> Json:
    body = await request.json() if request.body_exists else {}
    if not isinstance(body, dict):
        raise ValueError("expected a JSON object")
    json.dumps(body, ensure_ascii=False).encode()  # refuses a lone surrogate, as in "\ud800"
    return body


async def _form(request: web.Request) -> Json:
    fields: Json = dict(await request.post())
    for name, value in fields.items():
        if isinstance(value, web.FileField):
            with value.file as upload:
                fields[name] = File(value.filename, upload.read())
    return fields


def _refusal(error: ApiError) -> web.Response:
    if error.status >= 500:
        # These come from the proxy in front of the Bot API, which speaks no JSON.
        page = f"<html><body><h1>{error.status} {error.description}</h1></body></html>"
        return web.Response(status=error.status, text=page, content_type="text/html")
    body: Json = {"ok": False, "error_code": error.status, "description": error.description}
    if error.parameters:
        body["parameters"] = error.parameters
    return web.json_response(body, status=error.status)
