"""News for all players: drafted, and once a moderator has released it, sent at a steady pace."""

from dataclasses import dataclass

from bot.core.moderation.notices import News
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from storage import news
from storage.database import Database

LONGEST_NEWS = 3500
READERS_A_SWEEP = 20


@dataclass
class NewsFeed:
    _db: Database
    _players: Players
    _outbox: Outbox

    async def draft(self, actor: Player, text: str) -> int:
        self._players.check_moderator(actor)
        # Telegram counts in UTF-16.
        if not 0 < len(text.encode("utf-16-le", "replace")) <= 2 * LONGEST_NEWS:
            raise Refused(Reason.NO_NEWS)
        async with self._db.transaction() as tx:
            return await news.draft(tx, text)

    async def text(self, news_id: int) -> str:
        return await news.text_of(self._db.reader, news_id)

    async def spread(self) -> None:
        """Queue news for the next few players. Progress is stored, so a restart skips nobody."""
        if news_id := await news.next_to_send(self._db.reader):
            readers = await news.next_readers(self._db.reader, news_id, READERS_A_SWEEP)
            async with self._db.transaction() as tx:
                news.mark_sent(tx, news_id, readers)
                await self._outbox.tell_all(tx, readers, News(news_id=news_id))
