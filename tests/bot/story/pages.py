"""The Mini App's page, reduced to its socket."""

import asyncio
import itertools
import json
from contextlib import suppress

from aiohttp import WSMsgType


class Page:
    """It acknowledges frames and answers pings, unless a test turns that off."""

    def __init__(self, stage, socket, init_data=None):
        self.stage, self.socket, self.init_data = stage, socket, init_data
        self.acknowledges = self.answers_pings = True
        self.frames, self.answers = [], {}
        self.replies = {}
        """The newest for each query that it shows, by the query's name."""
        self._queries = {}
        self.received = 0
        """How many screens, replies and pings have come."""
        self.close_code = None
        self._ids = itertools.count(1)
        self._pongs = 0
        self._reading, self._news = asyncio.Event(), asyncio.Event()
        self._reading.set()
        self._transport = socket._response.connection.transport
        self.address = self._transport.get_extra_info("sockname")
        self._reader = asyncio.create_task(self._read())

    def __getitem__(self, field):
        """Of the newest frame."""
        return self.frames[-1][field]

    @property
    def table(self):
        return [(pair["attack"], pair["cover"]) for pair in self["pairs"]]

    @property
    def events(self):
        return [event for frame in self.frames for event in frame.get("events", ())]

    @property
    def clock(self):
        return self["seats"][self["seat"] - 1]["clock"]

    @property
    def lags(self):
        """Whether the server may be waiting for it in vain."""
        attentive = self.acknowledges and self.answers_pings and self._reading.is_set()
        return not attentive and not self.close_code

    async def send(self, kind, /, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def request(self, kind, /, **fields):
        """The reason of a refusal, or None. It waits for nothing but the answer."""
        number = next(self._ids)
        await self.send(kind, id=number, **fields)
        await self.until(lambda: number in self.answers)
        answer = self.answers[number]
        assert answer["ok"] == ("reason" not in answer)
        return answer.get("reason")

    async def ask(self, kind, /, **fields):
        reason = await self.request(kind, **fields)
        await self.stage.settle()
        return reason

    async def do(self, kind, /, **fields):
        """Returns the answer's result, if it has one."""
        assert not (reason := await self.ask(kind, **fields)), f"{kind} {fields}: {reason}"
        return self.answers[max(filter(None, self.answers))].get("result")

    async def query(self, name, **fields):
        """Show this query beside the others, and return its reply."""
        self.replies.pop(name, None)
        self._queries.pop(name, None)
        await self.do("show", queries=self._queries)
        self._queries[name] = {"name": name, **fields}
        await self.do("show", queries=self._queries)
        return self.replies[name]

    async def look(self, name, **fields):
        """Its data."""
        reply = await self.query(name, **fields)
        assert not reply["reason"], f"{name} {fields}: {reply['reason']}"
        return reply["data"]

    async def show_nothing(self):
        self._queries.clear()
        await self.do("show", queries={})

    def shown(self, name):
        """The data that has last been pushed for a query."""
        return self.replies[name]["data"]

    async def move(self, move, seq=None):
        return await self.ask("move", seq=seq or self["seq"], move=move)

    async def play(self, *moves):
        for move in moves:
            await self.do("move", seq=self["seq"], move=move)

    def idea(self):
        """A fair move, if the game waits for one."""
        if self["type"] != "table" or self["duty"] not in ("lead", "defend", "pass"):
            return None
        fair = [move for move in self["legal"] if move not in self["cheats"]]
        return min(fair, key=lambda move: move in ("take", "pass"), default=None)

    async def show(self, visible):
        await self.send("visible", visible=visible)
        await self.stage.settle()

    def go_silent(self):
        self.acknowledges = self.answers_pings = False

    def stop_reading(self):
        self._reading.clear()
        self._transport.pause_reading()

    def read_on(self):
        self._reading.set()
        self._transport.resume_reading()

    async def close(self):
        await self.socket.close()
        await self.closed()

    async def pull_the_plug(self):
        self._transport.abort()
        await self.closed()

    async def closed(self):
        """Wait for the end, and return its code."""
        await self.until(lambda: self.close_code)
        return self.close_code

    async def until(self, condition):
        async with asyncio.timeout(30):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def catch_up(self):
        """Wait until each side has read what the other has sent so far."""
        if self._reading.is_set():
            pongs = self._pongs
            with suppress(ConnectionError):
                await self.send("ping")
            await self.until(lambda: self._pongs > pongs or self.close_code)

    async def _read(self):
        async for message in self.socket:
            with suppress(ConnectionError):
                await self._receive(message)
            self._news.set()
        self.close_code = self.socket.close_code or 1000
        self._news.set()

    async def _receive(self, message):
        if message.type is WSMsgType.PING:
            self.received += 1
            if self.answers_pings:
                await self.socket.pong(message.data)
        elif message.type is WSMsgType.TEXT:
            frame = json.loads(message.data)
            if frame["type"] == "pong":
                self._pongs += 1
            elif frame["type"] == "answer":
                self.answers[frame["id"]] = frame
            elif frame["type"] == "reply":
                self.received += 1
                self.replies[frame["key"]] = frame
            else:
                self.received += 1
                self.frames.append(whole(self.frames and self.frames[-1], frame))
                self.last_sent = frame
                if self.acknowledges:
                    await self.send("seen", seq=frame["seq"])


def whole(before, update):
    """As the page does it: a table's update has only what has changed."""
    if "me" in update:
        return update
    seats = [old | new for old, new in zip(before["seats"], update["seats"], strict=True)]
    return before | update | {"seats": seats}
