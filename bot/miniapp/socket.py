"""The socket's life: the hello, and then one answer for each request."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from socket import SO_SNDBUF, SOL_SOCKET

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web
from pydantic import ValidationError

from bot.core.load import SlowLane
from bot.core.people import Player
from bot.core.refusals import Reason, Refused, Unreachable
from bot.locales import locale_of
from bot.miniapp import frames, requests
from bot.miniapp.actions import Actions
from bot.miniapp.errand_requests import Errand, Request
from bot.miniapp.errands import Errands
from bot.miniapp.feed import Feeds
from bot.miniapp.launch import Launch, verified
from bot.miniapp.screens import Screens
from bot.miniapp.session import CLOSING_SECONDS, Session
from bot.miniapp.sessions import OUTDATED, UNAUTHORISED, Sessions
from bot.miniapp.visitor import Visitor
from bot.miniapp.wording import refusal
from bot.wording.refusals import fault

HELLO_SECONDS = 5
LARGEST_FRAME = 8 * 1024
MOST_AWAITING_HELLO = 2000
PATIENCE_TURNS = 2
SEND_BUFFER = 16 * 1024

log = logging.getLogger(__name__)


class SocketHandler:
    def __init__(self, feeds: Feeds, sessions: Sessions, errands: Errands, version: str) -> None:
        """`version` is that of the page's files."""
        core = feeds.core
        self._version, self._time_zones = version, core.time_zones
        self._players, self._contacts = core.people.players, core.tables.contacts
        self._clocks, self._token = core.infra.clocks, core.infra.settings.require_token()
        self._feeds, self._sessions, self._errands = feeds, sessions, errands
        self._screens = Screens(core, feeds.links, sessions.is_at)
        self._actions = Actions(core, sessions.refresh)
        self._awaiting_hello = 0
        # After a restart every page connects at once, and those that are back want to play.
        self._slow_lane = SlowLane(PATIENCE_TURNS)
        self._started_at = int(self._clocks.now())

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        if self._awaiting_hello >= MOST_AWAITING_HELLO:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(
            timeout=CLOSING_SECONDS,
            autoping=False,
            compress=False,
            max_msg_size=LARGEST_FRAME + 1,  # the first size that aiohttp refuses
            writer_limit=0,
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
        else:
            _queue_little(request.transport)
            await self._serve(socket, request.transport, launch, hello)
        _drop_traceback(socket.exception())
        return socket

    async def _hello(self, socket: web.WebSocketResponse) -> requests.Hello | None:
        self._awaiting_hello += 1
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                first = await _next_message(socket)
            text = first.data if first and first.type is WSMsgType.TEXT else ""
            hello = requests.Hello.model_validate_json(text)
        except (TimeoutError, ValidationError):
            return None
        finally:
            self._awaiting_hello -= 1
        await self._slow_lane.enter()
        return hello

    async def _serve(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        launch: Launch,
        hello: requests.Hello,
    ) -> None:
        known = await self._players.find_as_of(launch.telegram_id, launch.opened_at)
        if (player := known or await self._meet(launch)).deleted:
            await socket.close(code=UNAUTHORISED)
            return
        visitor = self._sessions.visitor(player.id)
        if not visitor.budget.take():
            await socket.close(code=WSCloseCode.POLICY_VIOLATION)
            return
        session = Session(
            socket, transport, visitor, self._screens, self._feeds, self._sessions.company_changed
        )
        session.over_days = hello.over_days
        self._sessions.add(session)
        writer = None
        try:
            await self._arrive(visitor, launch, fresh=hello.fresh)
            if hello.table:
                await self._screens.turn_back(visitor, hello.table)
            if hello.time_zone:
                await self._try(visitor, self._time_zones.report(player.id, hello.time_zone))
            # Only now, or a link's page would show the home screen while Telegram is asked.
            writer = asyncio.create_task(self._write(session))
            session.refresh()
            with suppress(ConnectionError):
                while message := await _next_message(socket):
                    if not await self._receive(session, message):
                        await session.close(WSCloseCode.POLICY_VIOLATION)
        finally:
            if writer:
                writer.cancel()
            self._sessions.remove(session, broken=socket.close_code == WSCloseCode.ABNORMAL_CLOSURE)

    async def _write(self, session: Session) -> None:
        try:
            await session.keep_current()
        except ConnectionError:
            return
        except Exception:
            log.exception("a frame could not be made")
            self._contacts.cut_off(session.visitor.player_id)
            await session.close(WSCloseCode.INTERNAL_ERROR)

    async def _meet(self, launch: Launch) -> Player:
        return await self._players.meet(
            launch.telegram_id, launch.name, launch.language, private=launch.allows_writing
        )

    async def _arrive(self, visitor: Visitor, launch: Launch, *, fresh: bool | None) -> None:
        """A reconnection repeats its launch, and must not seat one who has left since.

        Telegram repeats a launch too, when a link is tapped again. Only the page can tell which.
        """
        if launch.hash in visitor.launches and not fresh:
            return
        visitor.launches[launch.hash] = None
        await self._meet(launch)
        self._players.hear(visitor.player_id, self._clocks.steady())
        # A page that is only back after a restart may have nobody in front of it.
        opened_at = self._clocks.now() if fresh else max(launch.opened_at + 1, self._started_at)
        self._sessions.touched(visitor.player_id, max(0, self._clocks.now() - opened_at))
        self._screens.come_back(visitor)
        if token := launch.start_param:
            # One that does not say has followed its link already, if it is older than this process.
            again = launch.opened_at < self._started_at if fresh is None else not fresh
            following = self._actions.follow_link(visitor, token, again=again)
            reason = (await self._try(visitor, following)).get("reason")
            if not reason:
                self._sessions.watch(visitor)
            visitor.alert = None if again else reason

    async def _receive(self, session: Session, message: WSMessage) -> bool:
        """False for a flood. Answers to what we sent do not count towards one."""
        visitor, incoming = session.visitor, None
        if message.type is WSMsgType.PONG and session.pong(message.data):
            self._sessions.review(visitor.player_id)
            return True
        if message.type is WSMsgType.TEXT:
            with suppress(ValidationError):
                incoming = requests.INCOMING.validate_json(message.data, strict=True)
        if isinstance(incoming, requests.Acknowledge) and session.acknowledge(incoming.seq):
            self._sessions.review(visitor.player_id)
            return True
        if not visitor.budget.take():
            return False
        match incoming:
            case requests.Visible():
                self._sessions.set_visible(session, incoming.visible)
            case requests.Touch():
                self._sessions.touched(visitor.player_id)
            case requests.Ping():
                await session.send({"type": "pong"})
            case requests.Show():
                session.feed.show(incoming.queries)
                await session.send(_done() | {"id": incoming.id})
            case Request():
                await self._act(session, incoming)
            case None if message.type is WSMsgType.PING:
                await session.socket.pong(message.data)
            case None if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                reason = await self._explain(visitor, Refused(Reason.NOT_UNDERSTOOD))
                await session.send(_refused(reason) | {"id": _id_of(message)})
        return True

    async def _act(self, session: Session, request: requests.Play | Errand) -> None:
        visitor = session.visitor
        self._players.hear(visitor.player_id, self._clocks.steady())
        if request.type != "refresh":  # the page sends that by itself
            self._sessions.touched(visitor.player_id)
        # One at a time, since a request may come again on a new socket while it is being done.
        async with visitor.acting:
            answer = await self._try(visitor, self._do(visitor, request))
        answer["id"] = request.id
        await session.send(answer)
        session.feed.catch_up()
        if isinstance(request, requests.Spectate):
            self._sessions.watch(visitor)
        if isinstance(request, requests.Plain):
            self._sessions.refresh(visitor.player_id)
            session.refresh(even_if_unchanged=request.type == "refresh")

    async def _do(self, visitor: Visitor, request: requests.Play | Errand) -> str | None:
        player = await self._players.get(visitor.player_id)
        if isinstance(request, requests.Play):
            await self._actions.do(visitor, player, request)
            return None
        return await self._errands.do(player, request)

    async def _try(self, visitor: Visitor, action: Awaitable[str | None]) -> frames.Answer:
        try:
            result = await action
        except Exception as error:
            return _refused(await self._explain(visitor, error))
        return _done() | {"result": result} if result else _done()

    async def _explain(self, visitor: Visitor, error: Exception) -> str:
        _ = locale_of(await self._players.get(visitor.player_id))
        if isinstance(error, Refused | Unreachable):
            return refusal(_, error)
        log.error("a request could not be handled", exc_info=error)
        self._contacts.hindered(visitor.player_id)
        return fault(_)


def _done() -> frames.Answer:
    return {"type": "answer", "id": None, "ok": True}


def _refused(reason: str) -> frames.Answer:
    return {"type": "answer", "id": None, "ok": False, "reason": reason}


def _queue_little(transport: asyncio.Transport) -> None:
    """Sending waits as soon as the network does, so a slow reader's frames are skipped."""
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
