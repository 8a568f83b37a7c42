"""Searches and pictures on other machines: the owner's asking, and `durak worker`."""

import asyncio
import logging
import pickle
from collections.abc import Callable, Collection
from contextlib import AsyncExitStack
from datetime import date
from enum import Enum
from functools import partial
from io import BytesIO
from random import Random
from typing import Any, TypeVar, cast

from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.errors import Error as NatsError

from bot.chat.picture.kinds import draw
from bot.cluster.broker import VERSION, Broker, work_subject
from bot.core.tables.thinking import SEARCHES
from bot.core.workers import MOVES, PICTURES, REVIEWS, Lane, NoWorker, Workers
from bot.operations.health import Health
from bot.settings import Settings

T = TypeVar("T")

# A worker that has died says nothing, so after this long the owner does the job itself.
LONGEST_WAIT_SECONDS = 10
_JOBS = (*SEARCHES, draw, partial)
_PURE = ("engine.", "bot.chat.picture.")

log = logging.getLogger(__name__)


class _Unpickler(pickle.Unpickler):
    """Builds only the game's own values, so that a way into NATS is no way to run a program."""

    def __init__(self, data: bytes, also: Collection[object] = ()) -> None:
        super().__init__(BytesIO(data))
        self._also = (*also, Random, date)

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == ("builtins", "getattr"):  # how Python before 3.11.5 writes an enum
            return _member
        if module.startswith(
            (*_PURE, "bot.core.tables.thinking", "functools", "random", "datetime")
        ):
            found = super().find_class(module, name)
            is_value = isinstance(found, type) and found.__module__.startswith(_PURE)
            if is_value or any(found is each for each in self._also):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} has no place in a job")


def _member(kind: type[Enum], name: str) -> Enum:
    return kind.__members__[name]


class RemoteWorkers:
    def __init__(self, broker: Broker, health: Health) -> None:
        self._broker, self._health = broker, health

    async def run(self, lane: Lane, call: Callable[[], T]) -> T:
        """Raises NoWorker."""
        client, seconds = self._broker.client, min(lane.wait, LONGEST_WAIT_SECONDS)
        try:
            if not client.is_connected:
                raise NatsError
            answer = await client.request(work_subject(lane.name), pickle.dumps(call), seconds)
            result = _Unpickler(answer.data).load()
        except (NatsError, EOFError):  # an empty answer: the worker has failed
            self._health.jobs_kept += 1
            raise NoWorker from None
        self._health.jobs_given += 1
        return cast(T, result)


async def work(settings: Settings) -> None:
    """Take jobs for as long as the command runs."""
    broker, counts = Broker(settings, "worker"), {MOVES: settings.computer_workers}
    async with AsyncExitStack() as stack:
        pools = [Workers(lane, counts.get(lane, 1)) for lane in (MOVES, REVIEWS, PICTURES)]
        for pool in pools:
            stack.push_async_callback(pool.close)
        tasks = await stack.enter_async_context(asyncio.TaskGroup())

        async def take(pool: Workers, message: Msg) -> None:
            tasks.create_task(_do(pool, message))

        async def subscribe(client: Client) -> None:
            for pool in pools:
                await client.subscribe(work_subject(pool.lane.name), "workers", partial(take, pool))

        broker.subscribers.append(subscribe)
        log.info("the worker is running; version: %s", VERSION)
        await broker.stay_connected()


async def _do(pool: Workers, message: Msg) -> None:
    answer = b""
    try:
        answer = pickle.dumps(await pool.run(_Unpickler(message.data, _JOBS).load()))
    except NoWorker:
        log.warning("no process was free for a job; raise COMPUTER_WORKERS, or add a worker")
    except Exception:
        log.exception("a job could not be read")
    try:
        await message.respond(answer)
    except NatsError as error:
        log.warning("a job's answer could not be sent: %s", error)
