"""Draws pictures in a process of its own, since drawing and JPEG encoding hold the GIL."""

import asyncio

from bot.chat.ui.screen import Photo
from bot.core.workers import NoWorker, Workers

_SECONDS = 10
_NICENESS = 5


class Painter:
    def __init__(self) -> None:
        self._workers = Workers(1, wait=_SECONDS, limit=_SECONDS, niceness=_NICENESS)

    async def close(self) -> None:
        await self._workers.close()

    async def draw(self, photo: Photo) -> bytes:
        try:
            return await self._workers.run(photo.picture.draw)
        except NoWorker:  # a slower bot is better than a group without its table
            return await asyncio.to_thread(photo.picture.draw)
