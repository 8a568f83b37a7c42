"""Drives game nights from their stored rows: the reminder, the roll call, the deals, the close."""

import logging
import math
from dataclasses import dataclass, replace

from bot.core.clocks import Clocks
from bot.core.nights.nights import Nights
from bot.core.nights.notices import NightSoon, RollCall
from bot.core.nights.seating import Seating
from bot.core.notices import Outbox
from bot.core.people.groups import Groups
from bot.core.refusals import Refused
from bot.core.shut_outs import ShutOuts
from bot.core.tables.watermark import UpdateWatermark
from engine.table.night import Night, NightStage, Signup
from storage import nights
from storage.database import Database

REMINDER_SECONDS = 30 * 60
ROLL_CALL_SECONDS = 5 * 60
# With less time than this to answer, or with the deal later than this, the roll is called anew.
SLACK_SECONDS = 60
# By then people have given up on the evening, and may be asleep.
MISSED_SECONDS = 2 * 3600

log = logging.getLogger(__name__)


@dataclass
class Timetable:
    _db: Database
    _nights: Nights
    _seating: Seating
    _groups: Groups
    _watermark: UpdateWatermark
    _shut_outs: ShutOuts[Night]
    _outbox: Outbox
    _clocks: Clocks

    async def sweep(self) -> None:
        """Do what is due. Its time stands still during an outage, since nobody could answer."""
        await self._shut_outs.sweep(self._strike_off)
        now = self._clocks.wall(self._watermark.handled_until)
        for night in await nights.due(self._db.reader, now + REMINDER_SECONDS):
            try:
                await self._advance(night, now)
            except Refused:
                pass  # somebody's tap came in between, and the next sweep looks again
            except Exception:
                log.exception("night %d could not go on", night.id)

    async def _strike_off(self, seen: Night) -> None:
        async with self._nights.changing(seen.token) as (tx, night):
            for player_id in (s.player_id for s in night.signups if not s.table_id):
                if await self._shut_outs.applies_to(player_id, night.group_id):
                    await self._nights.strike_off(tx, night, player_id)

    async def _advance(self, night: Night, now: float) -> None:
        left = night.starts_at - now
        if night.stage is NightStage.RUNNING:
            await self._seating.seat_latecomers(night, now)
        elif left < -MISSED_SECONDS or not (await self._groups.get(night.group_id)).present:
            async with self._nights.unchanged(night) as tx:
                await self._nights.call_off(tx, night, missed=left < -MISSED_SECONDS)
        elif self._is_overtaken(night, now):
            starts_at = math.ceil(now / 60) * 60 + ROLL_CALL_SECONDS
            await self._call_the_roll(night, starts_at)
        elif night.stage is NightStage.CALLING:
            if left <= 0:
                await self._seating.seat_all(night)
        elif left <= ROLL_CALL_SECONDS:
            await self._call_the_roll(night, night.starts_at)
        elif night.stage is NightStage.OPEN:
            await self._remind(night)

    def _is_overtaken(self, night: Night, now: float) -> bool:
        """Whether an outage has left too little time to answer, or made the answers stale."""
        calling = night.stage is NightStage.CALLING
        listening_since = self._clocks.wall(self._watermark.unbroken_since) if calling else now
        return max(listening_since + SLACK_SECONDS, now - SLACK_SECONDS) > night.starts_at

    async def _remind(self, night: Night) -> None:
        async with self._nights.unchanged(night) as tx:
            nights.save(tx, replace(night, stage=NightStage.REMINDED))
            for player_id in night.player_ids:
                await self._outbox.tell(tx, player_id, NightSoon(night_id=night.id))

    async def _call_the_roll(self, night: Night, starts_at: int) -> None:
        notice = RollCall(night_id=night.id, put_off=starts_at != night.starts_at)
        async with self._nights.unchanged(night) as tx:
            nights.save(tx, replace(night, stage=NightStage.CALLING, starts_at=starts_at))
            for player_id in night.player_ids:
                nights.save_signup(tx, night.id, Signup(player_id))
                await self._outbox.tell(tx, player_id, notice)
            await self._outbox.post(tx, night.group_id, notice, night.topic)
