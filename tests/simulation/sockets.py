"""A WebSocket without a network: ordered, late, and able to break or to fall silent."""

import asyncio
import json
from collections import deque

from aiohttp import WSCloseCode, WSMessage, WSMsgType

from tests.simulation.host import PROCESS
from tests.simulation.network import LATENCY_SECONDS

BROKEN = WSCloseCode.ABNORMAL_CLOSURE


class Wire:
    """One direction of a connection."""

    def __init__(self, rng, receive):
        self._rng = rng
        self._receive = receive
        self._under_way = deque()
        self._stalled = False

    def send(self, kind, data):
        self._under_way.append(WSMessage(kind, data, None))
        asyncio.get_running_loop().call_later(self._rng.uniform(*LATENCY_SECONDS), self._arrive)

    def stall(self, stalled):
        """What is sent meanwhile arrives all at once afterwards."""
        self._stalled = stalled
        while self._under_way and not stalled:
            self._arrive()

    def cut(self):
        self._under_way.clear()
        self.send(WSMsgType.CLOSE, BROKEN)

    def _arrive(self):
        if self._under_way and not self._stalled:
            self._receive(self._under_way.popleft())


class Link:
    """To the bot it is the request, its transport, and as much of aiohttp's socket as it uses."""

    def __init__(self, rng, receive, on_sent, on_heard):
        self._inbox = asyncio.Queue()
        self.up, self.down = Wire(rng, self._inbox.put_nowait), Wire(rng, receive)
        self.transport = self
        self.close_code = None
        self.stalled = self._lost = False
        self._on_sent, self._on_heard = on_sent, on_heard

    def stall(self, stalled):
        self.stalled = stalled or self._lost
        self.up.stall(self.stalled)
        self.down.stall(self.stalled)

    def lose(self):
        """Nothing more arrives, and neither end is told."""
        self.stall(True)
        self._lost = True

    def abort(self):
        self.up.cut()
        self.down.cut()

    async def __anext__(self):
        if not self.close_code:
            message = await self._inbox.get()
            if message.type is WSMsgType.TEXT:
                self._on_heard(json.loads(message.data))
            if message.type is not WSMsgType.CLOSE:
                return message
            self.close_code = self.close_code or message.data
        raise StopAsyncIteration

    async def send_str(self, text):
        self._send(WSMsgType.TEXT, text)
        self._on_sent(text)

    async def ping(self, payload):
        self._send(WSMsgType.PING, payload)

    async def close(self, code, **_):
        if not self.close_code:
            self._send(WSMsgType.CLOSE, code)
            self.close_code = code
            self._inbox.put_nowait(WSMessage(WSMsgType.CLOSE, code, None))

    def _send(self, kind, data):
        PROCESS.get().step()
        if self.close_code:
            raise ConnectionResetError
        self.down.send(kind, data)

    def exception(self):
        """A broken link leaves none."""

    def get_write_buffer_size(self):
        return 0

    def get_extra_info(self, _name):
        return self

    def set_write_buffer_limits(self, _size):
        """Nothing is buffered."""

    def setsockopt(self, *_):
        """There is no socket."""


class Response:
    """Stands in for `WebSocketResponse`, which the bot makes before it hands over the request."""

    def __init__(self, **_):
        self._link = None

    async def prepare(self, link):
        self._link = link

    def __getattr__(self, name):
        return getattr(self._link, name)

    def __anext__(self):
        return anext(self._link)
