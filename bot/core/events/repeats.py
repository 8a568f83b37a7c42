"""Events that repeat: each is followed by the next, and its regulars are asked to it."""

import secrets
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import count

from bot.core.events.notices import ComeAgain, SeriesEnded
from bot.core.events.starts import SOONEST_SECONDS, is_misdated
from bot.core.events.store import EventStore, isolated
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.people.wiring import PeopleServices
from bot.core.time_zones import TimeZones
from engine.scoring.calendar import DAY
from engine.table import Event, Stage
from engine.table.event import Series
from storage import events, regulars
from storage.database import Database, Transaction
from storage.time_zones import zone_named

DAILY, WEEKLY = 1, 7
MOST_MISSES = 3
# A regular has signed up for one of the last so many.
RECENT = 3
ASKED_AHEAD_SECONDS = {DAILY: 3 * 3600, WEEKLY: DAY}


def periods(group_id: int | None) -> tuple[int, ...]:
    """After how many days an event may repeat."""
    return (WEEKLY,) if group_id else (DAILY, WEEKLY)


def next_start(event: Event, after: float) -> int:
    """The series' hour by its own clock, which summer time does not move."""
    first = datetime.fromtimestamp(event.series.first_at, zone_named(event.series.zone))
    passed = max(int(after - event.series.first_at) // (event.repeats * DAY) - 1, 0)
    starts = (int((first + timedelta(n * event.repeats)).timestamp()) for n in count(passed))
    return next(start for start in starts if start > after)


@dataclass
class Repeats:
    _db: Database
    _store: EventStore
    _people: PeopleServices
    _zones: TimeZones
    _outbox: Outbox

    async def begun(self, draft: Event, organiser: Player) -> Event:
        """The event as the first of its series, if it repeats."""
        zone = str(await self._zones.of(organiser.id) or UTC)
        series = Series(draft.token, draft.starts_at, zone) if draft.repeats else Series()
        return replace(draft, series=series)

    async def stop_asking(self, actor: Player, token: str) -> None:
        series = (await self._store.with_token(token)).series
        async with self._db.transaction() as tx:
            regulars.stop_asking(tx, series, actor.id)

    async def sweep(self, now: float) -> None:
        for event in await events.repeating(
            self._db.reader, now + max(ASKED_AHEAD_SECONDS.values())
        ):
            with isolated(event):
                if not event.live:
                    await self._follow(event, now)
                elif event.starts_at - now <= ASKED_AHEAD_SECONDS[event.repeats]:
                    await self._ask_regulars(event)

    async def _follow(self, event: Event, now: float) -> None:
        misdated = is_misdated(event, now)
        starts_at = next_start(
            event, max(now + SOONEST_SECONDS, 0 if misdated else event.starts_at)
        )
        series, number = event.series, event.series.number + (not event.series.skipped)
        excused = series.skipped or misdated or bool(event.interrupted_at)
        misses = 0 if event.seated or event.tables else series.misses + (not excused)
        async with self._store.unchanged(event) as tx:
            events.save(tx, replace(event, repeats=0))
            if misses >= MOST_MISSES:
                await self._end(tx, event)
                return
            regulars.note(tx, series, event.player_ids)
            following = replace(
                event,
                token=secrets.token_urlsafe(12),
                stage=Stage.OPEN,
                starts_at=starts_at,
                series=Series(series.name, series.first_at, series.zone, number, misses),
            )
            await self._store.to_change(tx, (await events.add(tx, following)).id)

    async def _end(self, tx: Transaction, last: Event) -> None:
        regulars.forget(tx, last.series)
        if last.group_id and (await self._people.groups.get(last.group_id)).present:
            await self._outbox.post(tx, last.group_id, SeriesEnded(event_id=last.id), last.topic)
        else:
            await self._outbox.tell(tx, last.organiser_id, SeriesEnded(event_id=last.id))

    async def _ask_regulars(self, event: Event) -> None:
        series, group = event.series, await self._people.groups.get_if_any(event.group_id)
        recent = await regulars.since(self._db.reader, series, series.number - RECENT)
        asked = [
            player.id
            for player in await self._people.players.many(recent)
            if player.reachable
            and not (event.signup_of(player.id) or self._people.players.is_shut_out(player, group))
        ]
        async with self._store.unchanged(event) as tx:
            events.save(tx, replace(event, series=replace(series, asked=True)))
            await self._outbox.tell_all(tx, asked, ComeAgain(event_id=event.id))
