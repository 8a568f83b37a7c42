"""Closes the leagues whose time is up."""

import logging
from dataclasses import dataclass

from bot.core.chats import forum_topic
from bot.core.clocks import Clocks
from bot.core.leagues.notices import LeagueClosed
from bot.core.leagues.standings import LeagueStandings
from bot.core.notices import Outbox
from bot.core.people.groups import Groups
from bot.core.tables.watermark import UpdateWatermark
from engine.scoring.group_league import GroupLeague
from storage import leagues
from storage.database import Database

# At midnight on the first, every group is due. Their pictures must not crowd out the tables'.
CLOSED_AT_ONCE = 10

log = logging.getLogger(__name__)


@dataclass
class LeagueClosing:
    _db: Database
    _standings: LeagueStandings
    _groups: Groups
    _outbox: Outbox
    _watermark: UpdateWatermark
    _clocks: Clocks

    async def close_due(self) -> None:
        # An update that still waits may say that the bot is back in the group, and can announce.
        heard_until = self._clocks.wall(self._watermark.earliest_sending)
        for league in await leagues.open_until(self._db.reader, heard_until, CLOSED_AT_ONCE):
            await self._close(league)

    async def _close(self, league: GroupLeague) -> None:
        """The final table and the announcement are stored together, so each happens once."""
        table = await self._standings.of(league)
        async with self._db.transaction() as tx:
            # Adding up takes too long for a transaction. If it is outdated, the next run retries.
            games = len(await leagues.counted_games(tx, league))
            if games != table.games or await leagues.get(tx, league.id) != league:
                return
            if not table.entrants:
                leagues.delete(tx, league.id)
                return
            leagues.close(tx, league.id, games, table.entrants)
            group = await self._groups.get(league.group_id)
            topic = group.topic or forum_topic(await leagues.latest_topic(tx, group.id))
            await self._outbox.post(tx, group.id, LeagueClosed(league_id=league.id), topic)
        log.info("league %d of group %d is closed", league.id, league.group_id)
