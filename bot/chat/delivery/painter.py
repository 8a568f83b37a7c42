"""Draws pictures in a process of its own, since drawing and JPEG encoding hold the GIL."""

import asyncio
from functools import partial

from bot.chat.picture.kinds import draw
from bot.chat.ui.screen import Photo
from bot.core.workers import PICTURES, Elsewhere, NoWorker, Workers


class Painter:
    def __init__(self, elsewhere: Elsewhere | None = None) -> None:
        self._workers = Workers(PICTURES, 1, elsewhere)

    async def close(self) -> None:
        await self._workers.close()

    async def draw(self, photo: Photo) -> bytes:
        try:
            return await self._workers.run(partial(draw, photo.picture))
        except NoWorker:  # a slower bot is better than a group without its table
            return await asyncio.to_thread(photo.picture.draw)
