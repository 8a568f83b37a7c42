"""Seasons: the current one, and the prizes when one ends."""

import logging
from dataclasses import dataclass

from bot.core.clocks import Clocks
from bot.core.money.wallets import Wallets
from bot.core.notices import Outbox
from bot.core.standings.notices import SeasonPrize
from engine.scoring.boards import Contest, Honour, Season, Standing, season_board
from engine.scoring.calendar import DAY, first_season_start, season_end
from engine.scoring.collectibles import won_in
from engine.scoring.money import Money
from storage import profiles, scores, seasons
from storage.database import Database, Transaction

PRIZES = (Money(10_000, 100), Money(5000, 60), Money(2500, 40), *[Money(1000, 20)] * 7)
TROPHIES = 3

log = logging.getLogger(__name__)


@dataclass
class Seasons:
    _db: Database
    _wallets: Wallets
    _outbox: Outbox
    _days: int | None
    _clocks: Clocks

    async def current(self) -> Season:
        season, now = await seasons.latest(self._db.quick_reader), self._clocks.now()
        if season and season.starts_at - DAY <= now < season.ends_at:
            return season
        async with self._db.transaction() as tx:
            return await self.at(tx, now)

    async def at(self, tx: Transaction, now: float) -> Season:
        """The season at `now`, created if it does not exist yet."""
        season = await seasons.latest(tx)
        if season and now < season.starts_at - DAY:  # created while the system clock was wrong
            season = None
        while not season or season.ends_at <= now:
            start = season.ends_at if season else first_season_start(now, self._days)
            season = await seasons.add(tx, start, season_end(start, self._days))
        return season

    async def close_due(self) -> None:
        """Pay and close ended seasons, each in one transaction so that it pays only once."""
        # Start the next season first, so that no further game can count for an ended one.
        current = await self.current()
        for season_id in await seasons.open_before(self._db.quick_reader, current.id):
            async with self._db.transaction() as tx:
                for standing in await scores.prize_winners(
                    tx, season_board(season_id), len(PRIZES), self._clocks.now()
                ):
                    await self._reward(tx, season_id, standing)
                seasons.close(tx, season_id)
            log.info("season %d is closed", season_id)

    async def _reward(self, tx: Transaction, season_id: int, standing: Standing) -> None:
        place, player_id, _ = standing
        prize = PRIZES[place - 1]
        await self._wallets.pay(tx, f"season:{season_id}:{player_id}", player_id, prize)
        profiles.add_honour(tx, Honour(Contest.SEASON, season_id, player_id, place))
        for name in won_in(Contest.SEASON) if place <= TROPHIES else ():
            profiles.add_collectible(tx, player_id, name)
        notice = SeasonPrize(season_id=season_id, place=place, prize=prize)
        await self._outbox.tell(tx, player_id, notice)
