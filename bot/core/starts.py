"""When a tournament or a game night may start, and the clock by which its organiser says so."""

from dataclasses import dataclass

from bot.core.refusals import Reason, Refused
from engine.scoring.calendar import DAY
from storage import time_zones
from storage.database import Database

SOONEST_SECONDS, LATEST_SECONDS = 2 * 60, 30 * DAY
STEP_SECONDS = 5 * 60
ZONES = range(-12 * 60, 14 * 60 + 1, 15)


def usual_start(now: float) -> int:
    return int(now + 3600) // STEP_SECONDS * STEP_SECONDS


def check_start(starts_at: int, now: float) -> None:
    if not SOONEST_SECONDS <= starts_at - now <= LATEST_SECONDS:
        raise Refused(Reason.START_HAS_PASSED)


@dataclass
class TimeZones:
    """Telegram never tells a bot anybody's zone, so an organiser is asked once.

    A zone is a number of minutes ahead of UTC.
    """

    _db: Database

    async def of(self, player_id: int) -> int | None:
        return await time_zones.get(self._db.quick_reader, player_id)

    async def set(self, player_id: int, zone: int) -> None:
        if zone not in ZONES:
            raise Refused(Reason.STALE)
        async with self._db.transaction() as tx:
            time_zones.save(tx, player_id, zone)
