"""How a long-running command runs: its log, its event loop, its limits and its signals."""

import asyncio
import gc
import signal
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from bot.operations.logs import start_logging
from bot.settings import Settings

if sys.platform == "linux":
    import resource
if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

FEWEST_NEW_OBJECTS = 20_000
# Roughly. Counting with `gc.get_objects` is not safe while another thread runs.
BLOCKS_AN_OBJECT = 2


def run_service(settings: Settings, work: Coroutine[Any, Any, None]) -> None:
    start_logging(settings.log_level, settings.require_token() if settings.bot_token else "")
    _collect_seldom()
    _allow_many_sockets()
    run_loop(until_signalled(work))


def _collect_seldom() -> None:
    """A garbage collection stops every table, and only errors make cycles for it to find.

    So one runs only when the objects have about doubled since the last.
    aiogram's models, which are most of an idle heap, are frozen and never scanned.
    """
    gc.freeze()
    frozen = sys.getallocatedblocks()

    def plan_the_next(phase: str, _: object = None) -> None:
        if phase == "stop":
            objects = (sys.getallocatedblocks() - frozen) // BLOCKS_AN_OBJECT
            gc.set_threshold(max(FEWEST_NEW_OBJECTS, objects), 0, 0)

    gc.callbacks.append(plan_the_next)
    plan_the_next("stop")


def _allow_many_sockets() -> None:
    """Each page takes a file descriptor, and a service usually starts with room for 1,024."""
    if sys.platform == "linux":
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


async def until_signalled(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(work)
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # A second signal must not cut the clean-up short.
        signal.signal(
            number, lambda *_: task.cancelling() or loop.call_soon_threadsafe(task.cancel)
        )
    with suppress(asyncio.CancelledError):
        await task


@asynccontextmanager
async def background(work: Coroutine[Any, Any, None]) -> AsyncIterator[asyncio.Task[None]]:
    task = asyncio.create_task(work)
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.wait([task])
