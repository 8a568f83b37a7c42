"""A light stand-in for gateways: it plays very many tables over NATS, with no socket or frame."""

import asyncio
import gc
import time
from contextlib import asynccontextmanager
from itertools import count

import nats
import orjson

from bot.cluster.broker import VERSION, join_subject
from bot.cluster.channel import Channel, methods_of
from bot.cluster.gateway import OwnersClocks
from bot.miniapp.gateway.connection import SILENT_SECONDS
from bot.miniapp.link import Gateway, Owner
from tests.benchmarks.phones import Crowd, Phone

HELLO = '{"type": "hello", "init_data": "", "fresh": true}'
CONNECTING_AT_ONCE = 50


class Seat(Phone):
    """It tells the owner as much, and as often, as a gateway would for a page that is looking."""

    def __init__(self, driver, user, news):
        super().__init__(driver, None, news)
        self.number, self._user, self._seq = next(driver.numbers), user, 0
        driver.seats[self.number] = self

    async def open(self):
        launch = {
            "telegram_id": self._user.id,
            "name": self._user.name,
            "language": "en",
            "allows_writing": True,
            "start_param": "",
            "hash": str(self.number),
            "opened_at": time.time(),
        }
        self.answer = asyncio.Future()
        self._crowd.owner.opened(self.number, launch, HELLO)
        await self.answer

    async def ask(self, kind, **fields):
        self.answer = asyncio.Future()
        text = orjson.dumps({"type": kind, "id": next(self._ids), **fields}).decode()
        self._crowd.owner.request(self.number, text)
        return (await self.answer).get("reason")

    def show(self, update):
        if backdrop := update["backdrop"]:
            self.frame = {key: backdrop["fields"].get(key) for key in ("type", "over")}
        own = update["private"]["fields"] if update["private"] else {}
        self.frame |= {"seq": update["seq"], "duty": own.get("duty"), "legal": own.get("legal")}
        for event in update["events"]:
            if event["kind"] not in ("closed", "deal"):
                self.last_move = event["seat"], time.monotonic()
        is_first, self._seq = not self._seq, update["seq"]
        if update["on_the_clock"] or is_first:
            self.report()
        self._news.set()

    def report(self):
        self.reported_at = now = self._crowd.clocks.steady()
        self._crowd.owner.presence(self.number, True, True, now, self._seq)


class Driver(Crowd):
    phone = Seat

    def __init__(self, owner, clocks, users):
        self.owner, self.clocks, self.numbers, self.seats = owner, clocks, count(1), {}
        super().__init__(None, (), users)

    async def open_all(self):
        waiting = iter(self.seats.values())

        async def open_some():
            for seat in waiting:
                await seat.open()

        await asyncio.gather(*(open_some() for _ in range(CONNECTING_AT_ONCE)))

    async def keep_reporting(self):
        seats, steps = list(self.seats.values()), 20 * SILENT_SECONDS
        for step in count():
            await asyncio.sleep(SILENT_SECONDS / steps)
            for seat in seats[step % steps :: steps]:
                if seat.frame:
                    seat.report()

    def show(self, _public, updates):
        for update in updates:
            self.seats[update["socket"]].show(update)

    def answer(self, ticket, answer):
        self.seats[ticket].answer.set_result(answer)

    def reply(self, _socket, reply):
        raise AssertionError(f"nothing has asked for {reply}")

    def close(self, _socket, code):
        self.figures.drops[code] += 1


@asynccontextmanager
async def driving(settings, users):
    """`users` are those of each table. Play begins once all have their pages open."""
    url = str(settings.nats_url.get_secret_value())
    async with await nats.connect(url) as client, Channel(client) as channel:
        asked = orjson.dumps({"version": VERSION, "inbox": channel.inbox, "host": "driver"})
        reply = orjson.loads((await client.request(join_subject(settings), asked, 30)).data)
        owners = OwnersClocks(speedup=1)
        owners.set(*reply["time"])
        driver = Driver(channel.other_end(Owner, can_wait={"presence"}), owners.clocks, users)
        channel.methods = {**methods_of(Gateway, driver), "beat": owners.set}

        async def stay_linked():
            why = await channel.run(reply["inbox"], lambda: channel.call("beat", owners.last_beat))
            raise ConnectionError(why)

        gc.disable()  # this process is the stopwatch
        try:
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(job()) for job in (stay_linked, driver.keep_reporting)]
                await driver.open_all()
                tasks += [group.create_task(table.play()) for table in driver.tables]
                yield driver
                for task in tasks:
                    task.cancel()
        finally:
            gc.enable()
