"""People's time zones. Telegram tells a bot none, so a person or their device must."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.core.clocks import Clocks
from engine.table.quiet_hours import is_night
from storage import time_zones
from storage.database import Database, Reader


@cache
def zone_names() -> frozenset[str]:
    """The IANA zones that are named after a place, which `UTC` and `Etc/GMT+3` are not."""
    names = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    return frozenset(name for name in names if "/" in name and not name.startswith("Etc/"))


def utc_offset(zone: tzinfo, at: float) -> timedelta:
    return datetime.fromtimestamp(at, zone).utcoffset() or timedelta()


@dataclass
class TimeZones:
    _db: Database
    _clocks: Clocks

    async def of(self, player_id: int) -> tzinfo | None:
        stored = await time_zones.get(self._db.quick_reader, player_id)
        return stored.zone if stored else None

    async def offset_of(self, player_id: int) -> int:
        """By how many seconds their clock is ahead of UTC now. If that is not known, 0."""
        return int(utc_offset(await self.of(player_id) or UTC, self._clocks.now()).total_seconds())

    async def has_night(self, player_id: int) -> bool:
        return is_night(self._clocks.now() + await self.offset_of(player_id))

    async def choose(self, player_id: int, zone: tzinfo) -> None:
        """Store a player's choice. A bare offset does not replace a real zone that agrees."""
        async with self._db.transaction() as tx:
            stored = await time_zones.get(tx, player_id)
            if not (stored and self._refines(stored.zone, zone)):
                time_zones.save(tx, player_id, zone, chosen=True)

    async def report(self, player_id: int, name: str) -> None:
        """Take the IANA zone that a player's device names, unless their own choice differs."""
        if name not in zone_names():
            return
        zone = ZoneInfo(name)
        if await self._is_news(self._db.quick_reader, player_id, zone):
            async with self._db.transaction() as tx:
                if await self._is_news(tx, player_id, zone):  # they may have chosen meanwhile
                    time_zones.save(tx, player_id, zone, chosen=False)

    async def _is_news(self, db: Reader, player_id: int, reported: ZoneInfo) -> bool:
        if not (stored := await time_zones.get(db, player_id)):
            return True
        if isinstance(stored.zone, ZoneInfo):
            return not stored.chosen and stored.zone.key != reported.key
        return self._refines(reported, stored.zone)

    def _refines(self, real: tzinfo, bare: tzinfo) -> bool:
        """Whether a real zone agrees with a bare offset now, and so only adds its summer time."""
        now = self._clocks.now()
        agree = utc_offset(real, now) == utc_offset(bare, now)
        return agree and isinstance(real, ZoneInfo) and not isinstance(bare, ZoneInfo)
