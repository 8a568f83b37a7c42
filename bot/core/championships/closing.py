"""Closes the championships whose time is up."""

import logging
from dataclasses import dataclass

from bot.core.championships.notices import ChampionshipClosed
from bot.core.championships.standings import ChampionshipStandings
from bot.core.chats import forum_topic
from bot.core.clocks import Clocks
from bot.core.notices import Outbox
from bot.core.people.groups import Groups
from bot.core.tables.watermark import UpdateWatermark
from engine.scoring.championship import Championship
from storage import championships
from storage.database import Database

# At midnight on the first, every group is due. Their pictures must not crowd out the tables'.
CLOSED_AT_ONCE = 10

log = logging.getLogger(__name__)


@dataclass
class ChampionshipClosing:
    _db: Database
    _standings: ChampionshipStandings
    _groups: Groups
    _outbox: Outbox
    _watermark: UpdateWatermark
    _clocks: Clocks

    async def close_due(self) -> None:
        # Close only what ended before the updates that are still unread: one of those may say
        # that the bot is back in the group, and so can announce the close.
        heard_until = self._clocks.wall(self._watermark.earliest_sending)
        due = await championships.open_until(self._db.reader, heard_until, CLOSED_AT_ONCE)
        for championship in due:
            await self._close(championship)

    async def _close(self, championship: Championship) -> None:
        """The final table and the announcement are stored together, so each happens once."""
        table = await self._standings.of(championship)
        async with self._db.transaction() as tx:
            # The table was added up outside the transaction, since that is slow. If a game or the
            # dates have changed since, leave it to the next run.
            games = len(await championships.counted_games(tx, championship))
            if games != table.games or await championships.get(tx, championship.id) != championship:
                return
            if not table.entrants:
                championships.delete(tx, championship.id)
                return
            championships.close(tx, championship.id, games, table.entrants)
            group = await self._groups.get(championship.group_id)
            topic = group.topic or forum_topic(await championships.latest_topic(tx, group.id))
            notice = ChampionshipClosed(championship_id=championship.id)
            await self._outbox.post(tx, group.id, notice, topic)
        log.info("championship %d of group %d is closed", championship.id, championship.group_id)
