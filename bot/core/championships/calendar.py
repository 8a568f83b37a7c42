"""When a group's championships run: by calendar month, or between dates that an admin has set."""

from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

from bot.core.clocks import Clocks
from bot.core.people.rights import Actor, Rights
from bot.core.refusals import Reason, Refused
from engine.scoring.calendar import DAY, day_start
from engine.scoring.championship import Championship, DateLimits, championship_at
from engine.table import Table
from storage import championships
from storage.database import Database, Reader, Transaction


class Schedule(NamedTuple):
    now: float
    running: Championship
    planned: Championship | None
    past: list[Championship]
    """Those that are over, the latest first."""

    @property
    def limits(self) -> DateLimits:
        over = [*self.past, *([] if self.running.games is None else [self.running])]
        return DateLimits(day_start(self.now), max((one.ends_at for one in over), default=0))

    def dropped_by(self, chosen: Championship | None) -> list[Championship]:
        """Those with an admin's dates that give way to the chosen one, or to calendar months."""
        running, planned = self.running, self.planned
        if chosen and chosen.starts_at > self.now:
            replaced = [planned]
        elif chosen and planned and planned.starts_at >= chosen.ends_at:
            replaced = [running]
        else:
            replaced = [running, planned]
        open_ones = (one for one in replaced if one and one.by_admin and one.games is None)
        return [one for one in open_ones if not (chosen and one.dates == chosen.dates)]


class WouldDrop(Exception):
    """The change would drop championships that the admin has not agreed to lose."""

    def __init__(self, schedule: Schedule) -> None:
        self.schedule = schedule


def fingerprint(dropped: list[Championship]) -> int:
    """Stands for these championships in an admin's consent. It is 0 if there are none."""
    return crc32("".join(str(one.dates) for one in dropped).encode())


@dataclass
class ChampionshipCalendar:
    """A change raises WouldDrop unless `dropping` is the fingerprint of what it drops."""

    _db: Database
    _rights: Rights
    _clocks: Clocks

    async def of(self, viewer: Actor, group_id: int) -> Schedule:
        """For an admin who is about to choose dates."""
        await self._rights.check_admin(viewer, group_id)
        return await read_schedule(self._db.reader, group_id, self._clocks.now())

    async def note_game(self, tx: Transaction, table: Table) -> None:
        """Store the running championship when a game ends in it, so that it will be closed."""
        if table.group_id and table.game.result:
            await _store_running(tx, table.group_id, table.touched_at)

    async def set_dates(
        self, actor: Actor, group_id: int, first_day: int, last_day: int, dropping: int = 0
    ) -> None:
        """Dates that include today are the running championship's. Later ones plan the next."""
        await self._rights.check_admin(actor, group_id)
        async with self._db.transaction() as tx:
            schedule = await read_schedule(tx, group_id, now := self._clocks.now())
            if last_day not in schedule.limits.last_days(first_day):
                raise Refused(Reason.CHAMPIONSHIP_DATES)
            chosen = Championship(group_id, first_day, last_day + DAY, by_admin=True)
            running, planned = schedule.running, schedule.planned
            _check_consent(schedule, chosen, dropping)
            await _clear(tx, group_id, now)
            championships.add(tx, chosen)
            if first_day > now and running.by_admin and running.games is None:
                championships.add(tx, running._replace(ends_at=min(running.ends_at, first_day)))
            if first_day <= now and planned and planned.starts_at >= chosen.ends_at:
                championships.add(tx, planned)
            await _store_running(tx, group_id, now)

    async def go_by_month(self, actor: Actor, group_id: int, dropping: int = 0) -> None:
        """Forget the dates of the running championship and of the planned one."""
        await self._rights.check_admin(actor, group_id)
        async with self._db.transaction() as tx:
            schedule = await read_schedule(tx, group_id, now := self._clocks.now())
            _check_consent(schedule, None, dropping)
            await _clear(tx, group_id, now)
            await _store_running(tx, group_id, now)


def _check_consent(schedule: Schedule, chosen: Championship | None, dropping: int) -> None:
    if (dropped := schedule.dropped_by(chosen)) and fingerprint(dropped) != dropping:
        raise WouldDrop(schedule)


async def read_schedule(db: Reader, group_id: int, now: float) -> Schedule:
    stored = await championships.of_group(db, group_id)
    planned = next((one for one in stored if one.by_admin and one.starts_at > now), None)
    past = [championship for championship in stored if championship.ends_at <= now]
    return Schedule(now, championship_at(group_id, stored, now), planned, past)


async def _clear(tx: Transaction, group_id: int, now: float) -> None:
    """Delete the championships that are not over. Their tables are derived, so no game is lost."""
    for one in await championships.of_group(tx, group_id):
        # One that has not begun is deleted even if it is closed, which a wrong clock can cause.
        if one.starts_at > now or (one.ends_at > now and one.games is None):
            championships.delete(tx, one.id)


async def _store_running(tx: Transaction, group_id: int, now: float) -> None:
    championship = championship_at(group_id, await championships.of_group(tx, group_id), now)
    if not championship.id:
        championships.add(tx, championship)
