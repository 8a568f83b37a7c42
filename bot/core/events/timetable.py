"""Drives events from their stored rows, so that a restart loses nothing."""

from dataclasses import dataclass

from bot.core.clocks import Clocks
from bot.core.events.formats import Format, Formats
from bot.core.events.notices import EventSoon
from bot.core.events.repeats import Repeats
from bot.core.events.shut_outs import ShutOuts
from bot.core.events.store import EventStore, isolated
from bot.core.notices import Outbox
from bot.core.tables.watermark import UpdateWatermark
from engine.table import Event, Stage
from storage import events
from storage.database import Database


@dataclass
class Timetable:
    _db: Database
    _store: EventStore
    _formats: Formats
    _shut_outs: ShutOuts
    _repeats: Repeats
    _watermark: UpdateWatermark
    _outbox: Outbox
    _clocks: Clocks
    _noted_gap: float = 0

    async def sweep(self) -> None:
        """Do what is due. Nothing falls due during an outage, since nobody could play."""
        await self._shut_outs.sweep()
        await self._note_outage()
        now = self._clocks.wall(self._watermark.handled_until)
        ahead = max(format_.reminder_seconds for format_ in self._formats.values())
        due = await events.due(self._db.reader, now + ahead)
        for kind, format_ in self._formats.items():
            own = [
                e for e in due if e.kind is kind and e.starts_at - now <= format_.reminder_seconds
            ]
            for event in own:
                with isolated(event):
                    await self._prepare(format_, event, now)
            await format_.deal([event for event in own if event.stage is Stage.RUNNING], now)
        await self._repeats.sweep(now)

    async def _note_outage(self) -> None:
        if (gap_ended := self._watermark.long_gap_ended) > self._noted_gap:
            async with self._db.transaction() as tx:
                events.interrupt(tx, self._clocks.wall(gap_ended), gap_ended)
            self._noted_gap = gap_ended

    async def _prepare(self, format_: Format, event: Event, now: float) -> None:
        if now >= event.starts_at:
            await self._shut_outs.strike_off(event)
        if event.ahead:
            await format_.prepare(event, now)
        if event.stage is Stage.OPEN and not all(signup.reminded for signup in event.signups):
            await self._remind(event)

    async def _remind(self, seen: Event) -> None:
        async with self._store.changing(seen) as (tx, event):
            if event.stage is Stage.OPEN:
                due = [signup.player_id for signup in event.signups if not signup.reminded]
                await self._outbox.tell_all(tx, due, EventSoon(event_id=event.id))
                events.mark_reminded(tx, event.id, reminded=True)
