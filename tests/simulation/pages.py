"""The Mini App's page, reduced to what its socket.js does: it reconnects, and repeats a move."""

import asyncio
import json
import logging
from contextvars import Context
from itertools import count

from aiohttp import WSCloseCode, WSMsgType

from bot.miniapp.link import REPLACED, UNAUTHORISED
from tests.bot.story.pages import whole
from tests.simulation.sockets import Link

PING_SECONDS = 5
LONGEST_RETRY_SECONDS = 5

log = logging.getLogger(__name__)


class Page:
    def __init__(self, ports, init_data, rng, on_sent, on_heard):
        """`on_sent` gets each frame as the bot sends it, with the request that it answers.

        `on_heard` gets each of the page's own as the bot reads it.
        """
        self.frame = self.link = None
        self.replies = {}
        """The data that it remembers, by the key of its query."""
        self.visible = True
        self.closed = False
        self._ports = ports
        self._init_data = init_data
        self._rng = rng
        self._on_sent, self._on_heard = on_sent, on_heard
        self._ids = count(1)
        self._asked, self._unanswered = {}, {}
        self._failures = self._silent_rounds = 0
        self._greeted = False
        self._timer = None
        self._connect()

    @property
    def works(self):
        return self._greeted and self.visible and not self.link.stalled

    def ask(self, kind, **fields):
        """The future of the answer, which is None if the connection is lost first."""
        request = {"type": kind, "id": next(self._ids), **fields}
        answer = asyncio.get_running_loop().create_future()
        self._asked[request["id"]] = request, self.frame
        self._unanswered[request["id"]] = answer
        self._send(request)
        return answer

    def repeat(self):
        """Sends one of its last moves again, as after a lost answer. False if it has made none."""
        moves = [request for request, _ in self._asked.values() if request["type"] == "move"]
        if moves:
            self._send(self._rng.choice(moves[-3:]))
        return bool(moves)

    def touch(self):
        self._send({"type": "touch"})

    def show(self, visible):
        self.visible = visible
        self._send({"type": "visible", "visible": visible})
        if self._greeted:
            self._acknowledge()

    def close(self):
        self.closed = True
        self._hang_up()

    def _connect(self):
        def receive(message):
            if self.link is link:
                self._receive(message)

        def ended(handling):
            link.down.send(WSMsgType.CLOSE, WSCloseCode.ABNORMAL_CLOSURE)
            if not handling.cancelled() and (error := handling.exception()):
                log.error("a socket's handler failed", exc_info=error)

        self.link = link = Link(self._rng, receive, self._sent, self._on_heard)
        if self._ports.proxy_dead or not (handling := self._ports.request("APP_PORT", link)):
            self._lose()
            return
        handling.add_done_callback(ended)
        self._send({"type": "hello", "init_data": self._init_data, "fresh": not self.frame})
        if not self.visible:
            self._send({"type": "visible", "visible": False})
        for number in self._unanswered:
            self._send(self._asked[number][0])
        self._silent_rounds = 0
        self._later(PING_SECONDS, self._ping)

    def _sent(self, text):
        frame = json.loads(text)
        self._on_sent(frame, text, self._asked.get(frame.get("id")))

    def _receive(self, message):
        if message.type is WSMsgType.CLOSE:
            self.close() if message.data in (UNAUTHORISED, REPLACED) else self._lose()
        elif message.type is WSMsgType.PING:
            self.link.up.send(WSMsgType.PONG, message.data)
        else:
            self._silent_rounds = 0
            self._read(json.loads(message.data))

    def _read(self, frame):
        if frame["type"] == "answer":
            if answer := self._unanswered.pop(frame["id"], None):
                answer.set_result(frame)
        elif frame["type"] == "reply":
            self.replies[frame["key"]] = frame["data"]
        elif frame["type"] != "pong":
            self.frame, self._greeted, self._failures = whole(self.frame, frame), True, 0
            self._acknowledge()

    def _acknowledge(self):
        if self.visible:
            self._send({"type": "seen", "seq": self.frame["seq"]})

    def _ping(self):
        self._silent_rounds += 1
        if self._silent_rounds > 2:
            self._lose()
        else:
            if self._silent_rounds == 2:
                self._send({"type": "ping"})
            self._later(PING_SECONDS, self._ping)

    def _lose(self):
        self._hang_up()
        for number in [n for n in self._unanswered if self._asked[n][0]["type"] != "move"]:
            self._unanswered.pop(number).set_result(None)
        wait = min(0.4 * 2 ** min(self._failures, 5), LONGEST_RETRY_SECONDS)
        self._failures += 1
        self._later(wait * self._rng.uniform(0.5, 1), self._connect)

    def _hang_up(self):
        if self._timer:
            self._timer.cancel()
        if self.link:
            self.link.up.send(WSMsgType.CLOSE, WSCloseCode.OK)
        self.link, self._greeted = None, False

    def _send(self, frame):
        if self.link:
            self.link.up.send(WSMsgType.TEXT, json.dumps(frame))

    def _later(self, seconds, act):
        self._timer = asyncio.get_running_loop().call_later(seconds, act, context=Context())
