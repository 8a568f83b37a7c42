"""The page over HTTP. Each address begins with a person, and leads only to that person's chats.

A refusal's text is meant for people: the page shows it as it is.
"""

import asyncio
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import asdict
from pathlib import Path
from socket import socket as Socket
from typing import TypeVar
from urllib.parse import quote

from aiohttp import web

from bot.sandbox import limits
from bot.sandbox.model import Chat, Json, Message, User
from bot.sandbox.page import forms, guard
from bot.sandbox.page.room import Room
from bot.sandbox.page.roster import MOST_PEOPLE
from bot.sandbox.page.view import View
from bot.sandbox.server import listen
from bot.sandbox.stars import Declined

T = TypeVar("T")

STATIC = Path(__file__).with_name("static")
ROOM = web.AppKey("room", Room)
PERSON = "/people/{person:[0-9]{1,9}}"
CHAT = PERSON + "/{side:group|private}"
MESSAGE = CHAT + "/{message:[0-9]{1,15}}"
NO_SUCH_PERSON = 4404  # a close code, as a browser hides a failed handshake's status
PICTURES = {b"\x89PNG": "image/png", b"RIFF": "image/webp", b"GIF8": "image/gif"}

routes = web.RouteTableDef()
routes.static("/static", STATIC)


def serve_page(room: Room, port: int | Socket = 0) -> AbstractAsyncContextManager[str]:
    """Serve the page, and yield its address."""
    app = web.Application(middlewares=[guard.own_page_only])
    app[ROOM] = room
    app.add_routes(routes)
    app.on_response_prepare.append(guard.add_headers)
    return listen(app, port)


@routes.get("/")
async def index(_: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")


@routes.get(PERSON + "/live")
async def live(request: web.Request) -> web.WebSocketResponse:
    """Send the person's whole view, and again whenever it changes."""
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    try:
        view = View(request.app[ROOM], _person(request))
    except web.HTTPNotFound:
        await socket.close(code=NO_SUCH_PERSON)
        return socket
    sending = asyncio.create_task(_send_changes(view, socket))
    try:
        await socket.receive()  # the page sends nothing, so this waits for it to close
    finally:
        sending.cancel()
    return socket


@routes.post("/people")
async def add_person(request: web.Request) -> web.Response:
    room, form = request.app[ROOM], await forms.read(request, forms.Newcomer)
    if len(room.people) >= MOST_PEOPLE:
        raise web.HTTPConflict(text=f"There is room for {MOST_PEOPLE} people.")
    person = room.add_person(form.name, form.language)
    return web.json_response({"number": room.number_of(person)})


@routes.post(PERSON + "/language")
async def set_language(request: web.Request) -> web.Response:
    form = await forms.read(request, forms.Language)
    request.app[ROOM].set_language(_person(request), form.language)
    return web.json_response({})


@routes.post(PERSON + "/follow")
async def follow(request: web.Request) -> web.Response:
    room, form = request.app[ROOM], await forms.read(request, forms.Link)
    side = room.follow(_person(request), form.url)
    if side is None and (start_param := room.start_param(form.url)) is not None:
        app = {"url": room.telegram.main_web_app, "startParam": start_param}
        return web.json_response({"app": app})
    return web.json_response({"side": side})


@routes.post(PERSON + "/launch")
async def launch(request: web.Request) -> web.Response:
    form = await forms.read(request, forms.Launch)
    signed = request.app[ROOM].telegram.init_data(_person(request), form.start_param)
    return web.json_response({"initData": signed})


@routes.post(PERSON + "/allow")
async def allow_writing(request: web.Request) -> web.Response:
    request.app[ROOM].telegram.allow_writing(_person(request))
    return web.json_response({})


@routes.post(PERSON + "/refund")
async def refund(request: web.Request) -> web.Response:
    telegram, form = request.app[ROOM].telegram, await forms.read(request, forms.Refund)
    charge = telegram.stars.charges.get(form.charge)
    if charge is None or charge.payer is not _person(request):
        raise web.HTTPNotFound(text="There is no such payment.")
    if charge.refunded:
        raise web.HTTPConflict(text="That payment is refunded already.")
    telegram.refund(charge.id)
    return web.json_response({})


@routes.post(CHAT + "/say")
async def say(request: web.Request) -> web.Response:
    form, chat = await forms.read(request, forms.Words), _chat(request)
    quoted = chat.messages.get(form.reply_to)
    request.app[ROOM].telegram.say(_person(request), chat, form.text, reply_to=quoted)
    return web.json_response({})


@routes.post(CHAT + "/query")
async def query(request: web.Request) -> web.Response:
    room, person, form = request.app[ROOM], _person(request), await forms.read(request, forms.Query)
    offer = await _answered(room.telegram.query(person, _chat(request), form.text))
    room.offered[person] = offer.articles
    articles = [{"title": each.title, "description": each.description} for each in offer.articles]
    button = offer.button and {"text": offer.button.text, "url": offer.button.url}
    return web.json_response({"articles": articles, "button": button})


@routes.post(CHAT + "/pick")
async def pick(request: web.Request) -> web.Response:
    room, person, form = request.app[ROOM], _person(request), await forms.read(request, forms.Pick)
    articles = room.offered.pop(person, [])
    if form.index >= len(articles):
        raise web.HTTPNotFound(text="That is no longer on offer. Type the bot's name again.")
    room.telegram.send_article(person, _chat(request), articles[form.index])
    return web.json_response({})


@routes.post(CHAT + "/read")
async def mark_read(request: web.Request) -> web.Response:
    request.app[ROOM].mark_read(_person(request), _chat(request))
    return web.json_response({})


@routes.post(MESSAGE + "/tap")
async def tap(request: web.Request) -> web.Response:
    form = await forms.read(request, forms.Tap)
    pending = request.app[ROOM].telegram.tap(_person(request), _message(request), form.data)
    return web.json_response(asdict(await _answered(pending)))


@routes.post(MESSAGE + "/pay")
async def pay(request: web.Request) -> web.Response:
    message = _message(request)
    if not message.invoice:
        raise web.HTTPNotFound(text="That is not an invoice.")
    try:
        await request.app[ROOM].telegram.pay(_person(request), message)
    except Declined as reason:
        return web.json_response({"declined": str(reason)})
    return web.json_response({})


@routes.get(MESSAGE + "/file")
async def download(request: web.Request) -> web.Response:
    message = _message(request)
    if photo := message.photo:
        return web.Response(body=photo, content_type=PICTURES.get(photo[:4], "image/jpeg"))
    if file := message.document:
        saved_as = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
        return web.Response(body=file.data, headers={"Content-Disposition": saved_as})
    raise web.HTTPNotFound(text="That message has no file.")


async def _answered(pending: asyncio.Future[T]) -> T:
    try:
        return await asyncio.wait_for(pending, limits.ANSWER_SECONDS)
    except TimeoutError:
        raise web.HTTPGatewayTimeout(text="The bot did not answer in time.") from None


async def _send_changes(view: View, socket: web.WebSocketResponse) -> None:
    shown: Json = {}

    def news() -> Json | None:
        drawn = view.draw()
        return drawn if drawn != shown else None

    with suppress(ConnectionError):
        while True:
            shown = await view.room.telegram.changes.until(news)
            await socket.send_json(shown)


def _person(request: web.Request) -> User:
    people, number = request.app[ROOM].people, int(request.match_info["person"])
    if not 1 <= number <= len(people):
        raise web.HTTPNotFound(text="There is no such person.")
    return people[number - 1]


def _chat(request: web.Request) -> Chat:
    return request.app[ROOM].chats_of(_person(request))[request.match_info["side"]]


def _message(request: web.Request) -> Message:
    message = _chat(request).messages.get(int(request.match_info["message"]))
    if message is None:
        raise web.HTTPNotFound(text="That message is gone.")
    return message
