"""Whether the Mini App's address has ever answered the bot. If so, its silence is a failure."""

from dataclasses import dataclass

from storage import meta
from storage.database import Database


@dataclass
class AppAddress:
    _db: Database
    _url: str

    async def has_answered(self) -> bool:
        return await meta.answering_app_url(self._db.quick_reader) == self._url

    async def answered(self) -> None:
        if not await self.has_answered():
            async with self._db.transaction() as tx:
                meta.set_answering_app_url(tx, self._url)
