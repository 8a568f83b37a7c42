"""The real `durak` process, against the local server."""

import asyncio
import os
import sysconfig
from contextlib import AsyncExitStack
from pathlib import Path

from bot.sandbox import serve
from tests.bot.story.world import Stage

DURAK = Path(sysconfig.get_path("scripts"), "durak")
QUIET_SECONDS = 0.15


class Process(Stage):
    def __init__(self, folder, speedup=200, **options):
        super().__init__(speedup, **options)
        self.folder = folder
        self.log = folder / "log"
        self.database_path = folder / "durak.db"
        self.command = (DURAK,)
        self.environment = {"BOT_TOKEN": self.telegram.token, "SPEEDUP": str(speedup)}
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        self.environment["BOT_API_URL"] = await self._stack.enter_async_context(
            serve(self.telegram)
        )
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def launch(self, *arguments, **environment):
        with self.log.open("a") as log:
            process = await asyncio.create_subprocess_exec(
                *self.command,
                *arguments,
                cwd=self.folder,
                env={"PATH": os.defpath} | self.environment | environment,
                stdout=log,
                stderr=log,
            )
        self._stack.push_async_callback(_kill, process)
        return process

    async def start(self, **environment):
        first_word = self.telegram.stall("setMyCommands")
        self.bot = await self.launch(**environment)
        await self.telegram.until(lambda: first_word.hits, 90)
        first_word.heal()
        await self.settle()

    async def kill(self):
        await _kill(self.bot)

    async def settle(self):
        """From outside, all that can be seen is that the bot has gone quiet."""
        calls = None
        while self.telegram.updates.pending or calls != len(self.telegram.calls):
            calls = len(self.telegram.calls)
            await asyncio.sleep(QUIET_SECONDS)


async def _kill(process):
    if process.returncode is None:
        process.kill()
    await process.wait()
