"""All of a gateway's open sockets. This is the gateway as the owner calls it."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from aiohttp import WSCloseCode, web

from bot.core.agenda import Agenda
from bot.core.clocks import Clocks
from bot.miniapp import frames
from bot.miniapp.gateway.connection import DEAD_SECONDS, PING_SECONDS, Connection
from bot.miniapp.link import Owner, Public, Update

SWEEP_SECONDS = 0.1
# A sweep lets moves pass after so many sockets.
SWEPT_AT_ONCE = 50

log = logging.getLogger(__name__)


class Connections:
    owner: Owner

    def __init__(self, clocks: Clocks) -> None:
        self.clocks = clocks
        self.open: dict[int, Connection] = {}
        self.is_shut = False
        self._numbers = count(1)
        self._ticks = Agenda()
        self._unanswered: dict[int, asyncio.Future[frames.Answer]] = {}
        self._to_write: dict[int, None] = {}
        self._held_up: dict[int, None] = {}
        """Those that were clogged before all had been sent. Each sweep tries them again."""
        self._writer: asyncio.Task[None] | None = None
        self._closing: set[asyncio.Task[None]] = set()

    @contextmanager
    def holding(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport
    ) -> Iterator[Connection]:
        number = next(self._numbers)
        connection = Connection(number, socket, transport, self.owner, self.clocks.steady)
        self.open[number] = connection
        self._ticks.set(number, self.clocks.steady() + PING_SECONDS)
        try:
            yield connection
        finally:
            connection.cut_if_clogged()
            del self.open[number]
            self._ticks.drop(number)
            self.owner.closed(number, socket.close_code == WSCloseCode.ABNORMAL_CLOSURE)

    async def ask(self, ticket: int, call: Callable[[], None]) -> frames.Answer:
        """Make a call that the owner answers. Raises ConnectionError if the link is lost."""
        if self.is_shut:
            raise ConnectionResetError
        answer = self._unanswered[ticket] = asyncio.Future[frames.Answer]()
        try:
            call()
            return await answer
        finally:
            del self._unanswered[ticket]

    async def download(self, path: str) -> str | None:
        ticket = next(self._numbers)
        return (await self.ask(ticket, lambda: self.owner.download(ticket, path))).get("result")

    async def sweep(self) -> None:
        while self._held_up:
            self._write(self._held_up.popitem()[0])
        for swept, number in enumerate(self._ticks.due(self.clocks.steady()), 1):
            if swept % SWEPT_AT_ONCE == 0:
                await asyncio.sleep(0)
            if connection := self.open.get(number):
                self._ticks.set(number, connection.tick(now := self.clocks.steady()))
                if connection.has_unsent:
                    self._write(number)
                # While the owner works on a request, the page's answers lie unread behind it.
                is_excused = number in self._unanswered and not connection.is_clogged
                if connection.silence(now) >= DEAD_SECONDS and not is_excused:
                    self.close(number, WSCloseCode.GOING_AWAY)

    async def shut(self) -> None:
        """For good. The pages will try to reconnect."""
        self.is_shut = True
        for number in self.open:
            self.close(number, WSCloseCode.SERVICE_RESTART)
        await asyncio.gather(*self._closing)
        for answer in self._unanswered.values():
            if not answer.done():
                answer.set_exception(ConnectionResetError())

    def _write(self, number: int) -> None:
        self._to_write[number] = None
        self._writer = self._writer or asyncio.create_task(self._write_all())

    async def _write_all(self) -> None:
        """One task serves all sockets, since sending never waits."""
        numbers, self._to_write, self._writer = self._to_write, {}, None
        for connection in filter(None, map(self.open.get, numbers)):
            try:
                await connection.send_unsent()
            except ConnectionError:
                continue
            except Exception:
                log.exception("a frame could not be sent")
                self.close(connection.number, WSCloseCode.INTERNAL_ERROR)
            if connection.has_unsent:
                self._held_up[connection.number] = None

    # The owner's calls

    def show(self, public: Public | None, updates: list[Update]) -> None:
        for update in updates:
            if connection := self.open.get(update["socket"]):
                connection.show(public, update)
                self._write(connection.number)

    def reply(self, socket: int, reply: frames.Reply) -> None:
        if connection := self.open.get(socket):
            connection.reply(reply)
            self._write(socket)

    def answer(self, ticket: int, answer: frames.Answer) -> None:
        if (waiting := self._unanswered.get(ticket)) and not waiting.done():
            waiting.set_result(answer)

    def close(self, socket: int, code: int) -> None:
        if connection := self.open.get(socket):
            self._closing.add(task := asyncio.create_task(connection.close(code)))
            task.add_done_callback(self._closing.discard)
