"""The socket's life: the hello, and then one answer for each request."""

import asyncio
import sys
from contextlib import suppress
from socket import SO_SNDBUF, SOL_SOCKET

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web
from cachetools import LRUCache
from pydantic import ValidationError

from bot.core.load import SlowLane
from bot.core.refusals import Reason, Refused
from bot.core.token_bucket import TokenBucket
from bot.locales import locale_for
from bot.miniapp import frames, requests
from bot.miniapp.errand_requests import Request
from bot.miniapp.gateway.connection import CLOSING_SECONDS, Connection
from bot.miniapp.gateway.connections import Connections
from bot.miniapp.gateway.launch import verified
from bot.miniapp.link import OUTDATED, UNAUTHORISED, Launch
from bot.miniapp.wording import refusal

HELLO_SECONDS = 5
LARGEST_FRAME = 8 * 1024
MOST_AWAITING_HELLO = 2000
FRAMES_A_SECOND, FRAME_BURST = 10, 40
PATIENCE_TURNS = 2
SEND_BUFFER = 16 * 1024


class SocketHandler:
    def __init__(self, connections: Connections, token: str, version: str) -> None:
        """`version` is that of the page's files."""
        self._connections, self._token, self._version = connections, token, version
        self._owner, self._clocks = connections.owner, connections.clocks
        self._budgets: LRUCache[int, TokenBucket] = LRUCache(50_000)
        """By Telegram id, for all of a person's sockets."""
        self._awaiting_hello = 0
        # After a restart every page connects at once, and those that are back want to play.
        self._slow_lane = SlowLane(PATIENCE_TURNS)

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        if self._awaiting_hello >= MOST_AWAITING_HELLO:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(
            timeout=CLOSING_SECONDS,
            autoping=False,
            compress=False,
            max_msg_size=LARGEST_FRAME + 1,  # the first size that aiohttp refuses
            writer_limit=sys.maxsize,  # sending never waits
        )
        await self._slow_lane.enter()
        try:
            await socket.prepare(request)
        except ConnectionError:  # the page gave up while it waited
            raise web.HTTPRequestTimeout from None
        hello = await self._hello(socket)
        launch = verified(self._token, hello.init_data, self._clocks.now()) if hello else None
        if not (hello and launch and request.transport):
            await socket.close(code=UNAUTHORISED)
        elif hello.version not in (None, self._version):
            await socket.close(code=OUTDATED)
        elif not (budget := self._budget_of(launch)).take():
            await socket.close(code=WSCloseCode.POLICY_VIOLATION)
        else:
            _queue_little(request.transport)
            with self._connections.holding(socket, request.transport) as connection:
                await self._serve(connection, launch, hello, budget)
        _drop_traceback(socket.exception())
        return socket

    async def _hello(self, socket: web.WebSocketResponse) -> requests.Hello | None:
        self._awaiting_hello += 1
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                first = await _next_message(socket)
            text = first.data if first and first.type is WSMsgType.TEXT else ""
            return requests.Hello.model_validate_json(text)
        except (TimeoutError, ValidationError):
            return None
        finally:
            self._awaiting_hello -= 1

    def _budget_of(self, launch: Launch) -> TokenBucket:
        fresh = TokenBucket(self._clocks.scaled(1 / FRAMES_A_SECOND), FRAME_BURST)
        return self._budgets.setdefault(launch["telegram_id"], fresh)

    async def _serve(
        self, connection: Connection, launch: Launch, hello: requests.Hello, budget: TokenBucket
    ) -> None:
        number, greeting = connection.number, hello.model_dump_json()
        connection.screen.language = launch["language"]
        try:
            await self._connections.ask(
                number, lambda: self._owner.opened(number, launch, greeting)
            )
            while message := await _next_message(connection.socket):
                if not await self._receive(connection, message, budget):
                    await connection.close(WSCloseCode.POLICY_VIOLATION)
        except ConnectionError:
            if self._connections.is_shut:
                await connection.close(WSCloseCode.SERVICE_RESTART)

    async def _receive(
        self, connection: Connection, message: WSMessage, budget: TokenBucket
    ) -> bool:
        """False for a flood. Answers to what we sent do not count towards one."""
        number, incoming = connection.number, None
        if message.type is WSMsgType.TEXT:
            with suppress(ValidationError):
                incoming = requests.read(message.data)
        if isinstance(incoming, requests.Acknowledge) and connection.acknowledge(incoming.seq):
            return True
        if message.type is WSMsgType.PONG and connection.pong(message.data):
            return True
        if not budget.take():
            return False
        match incoming:
            case Request():
                ask = self._connections.ask(
                    number, lambda: self._owner.request(number, message.data)
                )
                await connection.send(await ask)
            case requests.Visible():
                connection.set_visible(incoming.visible)
            case requests.Touch():
                self._owner.touched(number)
            case requests.Ping():
                await connection.send({"type": "pong"})
            case None if message.type is WSMsgType.PING:
                await connection.socket.pong(message.data)
            case None if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                _ = locale_for(connection.screen.language)
                reason = refusal(_, Refused(Reason.NOT_UNDERSTOOD))
                await connection.send(frames.refused(reason) | {"id": _id_of(message)})
        return True


def _queue_little(transport: asyncio.Transport) -> None:
    """So that a slow reader soon clogs the socket, and its frames are skipped."""
    transport.set_write_buffer_limits(0)
    transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, SEND_BUFFER)


async def _next_message(socket: web.WebSocketResponse) -> WSMessage | None:
    """None once the socket has closed."""
    message = await anext(socket, None)
    if message and message.type is WSMsgType.ERROR:
        _drop_traceback(message.data)
    return message


def _drop_traceback(error: BaseException | None) -> None:
    """aiohttp keeps the error that ended a socket, and its traceback leads back to the socket.

    Only a collection of the whole heap would free that cycle, and the bot seldom makes one.
    """
    if error:
        error.__traceback__ = error.__context__ = None


def _id_of(message: WSMessage) -> int | None:
    with suppress(ValidationError):
        return Request.model_validate_json(message.data).id
    return None
