"""Thousands of pages at play. Each connects, acknowledges and pings as the real page does."""

import asyncio
import gc
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count, cycle
from random import Random

import orjson
from aiohttp import ClientError, ClientSession, TCPConnector

from tests.benchmarks.load import BEAT_SECONDS, cpu_seconds, megabytes, spread

PING_SECONDS = LONGEST_RETRY_SECONDS = 5
WAITING_SECONDS = 7


@dataclass
class Figures:
    answers: list = field(default_factory=list)
    seats: list = field(default_factory=list)
    """The times until a move was at the last of the other seats. They are not told of a pass."""
    refused: int = 0
    games: int = 0
    drops: Counter = field(default_factory=Counter)
    """The sockets that were closed, by their code."""
    seconds: float = 0
    cpu: float = 0
    own_cpu: float = 0
    memory: float = 0

    @property
    def cpu_ms(self):
        return 1000 * self.cpu / len(self.answers)

    def __str__(self):
        if not self.seats:
            return "no moves"
        return (
            f"{len(self.answers) / self.seconds:.0f} moves a second for {self.seconds:.0f} s, "
            f"{self.refused} refused, {self.games} games ended, dropped {dict(self.drops)}; "
            f"p50 / p99 ms: answer {spread(self.answers)}, other seats {spread(self.seats)}; "
            f"{self.cpu_ms:.2f} ms CPU a move, {self.cpu / self.seconds:.0%} of a core "
            f"(the players take {self.own_cpu / self.seconds:.0%}); {self.memory:.0f} MB"
        )


class Phone:
    def __init__(self, crowd, init_data, news):
        self.frame, self.text = {}, None
        self.last_move = 0, 0
        """The seat whose move it was shown last, and when."""
        self._crowd, self._init_data, self._news = crowd, init_data, news
        self._ids, self._answers, self._heard = count(), {}, False

    async def stay_connected(self):
        for failures in count():
            with suppress(ClientError, ConnectionError):
                async with self._crowd.http.ws_connect(next(self._crowd.urls)) as self._socket:
                    await self._socket.send_json({"type": "hello", "init_data": self._init_data})
                    await self._read()
                self._crowd.figures.drops[self._socket.close_code] += 1
            wait = min(0.4 * 2**failures, LONGEST_RETRY_SECONDS)
            await asyncio.sleep(wait * self._crowd.rng.uniform(0.5, 1))

    async def keep_pinging(self):
        while True:
            await asyncio.sleep(PING_SECONDS * self._crowd.rng.uniform(0.9, 1.1))
            heard, self._heard = self._heard, False
            if self.frame and not heard:
                with suppress(ConnectionError):
                    await self._socket.send_str('{"type":"ping"}')

    async def ask(self, kind, **fields):
        """The reason of a refusal, or None."""
        answer = self._answers[number := next(self._ids)] = asyncio.Future()
        await self._socket.send_json({"type": kind, "id": number, **fields})
        return await answer

    async def look(self, query):
        """Show only this query. Returns its data."""
        reply = self._answers[key := str(next(self._ids))] = asyncio.Future()
        assert not await self.ask("show", queries={key: query})
        assert not (await reply)["reason"], reply
        return reply.result()["data"]

    def idea(self):
        if self.frame.get("duty") not in ("lead", "defend", "pass"):
            return None
        return min(self.frame["legal"], key=lambda move: move in ("take", "pass"), default=None)

    async def _read(self):
        async for message in self._socket:
            frame, self._heard = orjson.loads(message.data), True
            if frame["type"] == "answer":
                self._answers.pop(frame["id"]).set_result(frame.get("reason"))
            elif frame["type"] == "reply":
                if waiting := self._answers.pop(frame["key"], None):
                    waiting.set_result(frame)
            elif "seq" in frame:
                self.frame, self.text = frame if "me" in frame else self.frame | frame, message.data
                for event in frame.get("events", ()):
                    if event["kind"] not in ("closed", "deal"):
                        self.last_move = event["seat"], time.monotonic()
                self._news.set()
                await self._socket.send_str(f'{{"type":"seen","seq":{frame["seq"]}}}')


class Table:
    """Its people wait a little for each other to connect, play, and then ask for a rematch."""

    def __init__(self, crowd, launches):
        self._crowd, self._news = crowd, asyncio.Event()
        self.phones = [crowd.phone(crowd, init_data, self._news) for init_data in launches]

    async def play(self):
        await self._until(lambda: any(phone.frame for phone in self.phones))
        with suppress(TimeoutError):
            async with asyncio.timeout(WAITING_SECONDS):
                await self._until(lambda: all(phone.frame for phone in self.phones))
        beat = time.monotonic() + self._crowd.rng.uniform(0, BEAT_SECONDS)
        while True:
            await asyncio.sleep(beat - time.monotonic())
            # An automatic pass may still be to come. The next beat makes up for the wait.
            await self._until(lambda: self._mover() or not self._running())
            await (self._move(mover) if (mover := self._mover()) else self._rematch())
            beat = max(beat + BEAT_SECONDS, time.monotonic())

    def _mover(self):
        return next((phone for phone in self.phones if phone.idea()), None)

    def _running(self):
        return any(p.frame.get("type") == "table" and not p.frame["over"] for p in self.phones)

    async def _move(self, mover):
        figures, began, move = self._crowd.figures, time.monotonic(), mover.idea()
        others = [phone for phone in self.phones if phone.frame and phone is not mover]
        refused = await mover.ask("move", seq=mover.frame["seq"], move=move)
        figures.answers.append(time.monotonic() - began)
        figures.refused += bool(refused)
        if others and not refused and move != "pass":
            await self._until(lambda: all(phone.last_move[1] > began for phone in others))
            figures.seats.append(max(phone.last_move[1] for phone in others) - began)

    async def _rematch(self):
        self._crowd.figures.games += all(phone.frame.get("over") for phone in self.phones)
        for phone in self.phones:
            if phone.frame.get("over") and await phone.ask("rematch"):
                return

    async def _until(self, condition):
        while not condition():
            self._news.clear()
            await self._news.wait()


class Crowd:
    phone = Phone

    def __init__(self, http, ports, launches):
        self.http, self.urls = http, cycle(f"http://127.0.0.1:{port}/socket" for port in ports)
        self.rng, self.figures = Random(1), Figures()
        self.tables = [Table(self, each) for each in launches]

    async def connected(self, process):
        for table in self.tables:
            while not all(phone.frame for phone in table.phones):
                assert process.returncode is None, "the server has ended"
                await asyncio.sleep(0.05)

    async def measure(self, process, until):
        """The figures of the moves that are begun from now until the awaitable is done."""
        figures = self.figures = Figures()
        began, cpu, own_cpu = time.monotonic(), cpu_seconds(process), time.process_time()
        await until
        self.figures = Figures()
        figures.seconds, figures.memory = time.monotonic() - began, megabytes(process)
        figures.cpu, figures.own_cpu = cpu_seconds(process) - cpu, time.process_time() - own_cpu
        return figures


@asynccontextmanager
async def crowd_at(ports, launches):
    """`launches` has the launch data of each table's people. They take the ports in turn."""
    # This process is the stopwatch, so its own pauses would count as the bot's.
    gc.disable()
    try:
        async with ClientSession(connector=TCPConnector(limit=0)) as http:
            crowd = Crowd(http, ports, launches)
            phones = [phone for table in crowd.tables for phone in table.phones]
            jobs = [table.play() for table in crowd.tables]
            jobs += [job for p in phones for job in (p.stay_connected(), p.keep_pinging())]
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(job) for job in jobs]
                yield crowd
                for task in tasks:
                    task.cancel()
    finally:
        gc.enable()
