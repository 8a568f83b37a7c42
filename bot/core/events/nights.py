"""A game night: a roll call, and then ordinary games for those who have answered it."""

import math
from dataclasses import dataclass, replace
from typing import ClassVar

from bot.core.clocks import Clocks
from bot.core.events.attendance import Attendance
from bot.core.events.formats import Refusals
from bot.core.events.notices import NightOff, RollCall
from bot.core.events.seating import Seating
from bot.core.events.store import EventStore, isolated
from bot.core.notices import Outbox
from bot.core.people import Group, Player
from bot.core.people.groups import Groups
from bot.core.refusals import Reason, Refused
from bot.core.tables.choices import for_an_event, with_choices
from bot.core.tables.watermark import UpdateWatermark
from engine.table import Event, Signup, Stage
from storage import events
from storage.database import Transaction

# The other rules are the group's own. Teams are off, since they cannot seat an odd number.
NIGHT_OPTIONS = ("stake", "seats", "deck", "transfer", "cheating", "speed")
# So few that all their names fit into one message.
MOST_SIGNUPS = 60
ROLL_CALL_SECONDS = 5 * 60
# With less time than this to answer, or with the deal later than this, the roll is called anew.
SLACK_SECONDS = 60
# A night that an outage has delayed this long is called off: its people may be asleep.
MISSED_SECONDS = 2 * 3600


@dataclass
class Nights:
    reminder_seconds: ClassVar[int] = 30 * 60
    refusals: ClassVar[Refusals] = Refusals(
        Reason.TOO_MANY_NIGHTS, Reason.NIGHT_OVER, Reason.NIGHT_FULL, Reason.NOT_SIGNED_UP
    )

    _store: EventStore
    _attendance: Attendance
    _seating: Seating
    _groups: Groups
    _watermark: UpdateWatermark
    _outbox: Outbox
    _clocks: Clocks

    def draft(self, blank: Event, group: Group | None) -> Event:
        if not group:
            raise Refused(Reason.GROUPS_ONLY)
        setup = with_choices(group.setup, ["teams=off", *["speed=normal"] * group.setup.over_days])
        return replace(blank, topic=group.topic or blank.topic, setup=setup, most=MOST_SIGNUPS)

    def choose(self, draft: Event, option: str, value: str) -> Event:
        if option not in NIGHT_OPTIONS:
            raise Refused(Reason.STALE)
        return replace(draft, setup=for_an_event(draft.setup, f"{option}={value}"))

    async def check_signup(self, event: Event, player: Player, *, here: bool) -> None:
        if here:
            await self._attendance.check_answer(event, player)

    async def admit(self, tx: Transaction, event: Event, player: Player) -> None:
        """One who signs up after the reminder gets none: the roll call is soon to come."""
        late = event.starts_at - self._clocks.now() <= self.reminder_seconds
        await events.enter(tx, event.id, player.id, reminded=late)

    async def release(self, tx: Transaction, event: Event, signup: Signup) -> None:
        events.withdraw(tx, signup)

    async def cancel(self, tx: Transaction, event: Event, organiser: Player) -> None:
        if not event.ahead:
            raise Refused(Reason.ALREADY_DEALT if event.seated else Reason.STALE)
        await self._call_off(tx, event, missed=False)

    async def prepare(self, event: Event, now: float) -> None:
        left = event.starts_at - now
        if left < -MISSED_SECONDS or not (await self._groups.get(event.group_id or 0)).present:
            async with self._store.unchanged(event) as tx:
                await self._call_off(tx, event, missed=left < -MISSED_SECONDS)
        elif self._is_overtaken(event, now):
            await self._call_the_roll(event, math.ceil(now / 60) * 60 + ROLL_CALL_SECONDS)
        elif event.stage is Stage.OPEN and left <= ROLL_CALL_SECONDS:
            await self._call_the_roll(event, event.starts_at)
        elif left <= 0:
            await self._seating.seat_all(event)

    async def deal(self, running: list[Event], now: float) -> None:
        for night in running:
            with isolated(night):
                await self._seating.seat_latecomers(night, now)

    def _is_overtaken(self, night: Event, now: float) -> bool:
        """Whether an outage has left too little time to answer, or made the answers stale."""
        calling = night.stage is Stage.CALLING
        listening_since = self._clocks.wall(self._watermark.unbroken_since) if calling else now
        return max(listening_since + SLACK_SECONDS, now - SLACK_SECONDS) > night.starts_at

    async def _call_the_roll(self, night: Event, starts_at: int) -> None:
        notice = RollCall(event_id=night.id, put_off=starts_at != night.starts_at)
        async with self._store.unchanged(night) as tx:
            events.save(tx, replace(night, stage=Stage.CALLING, starts_at=starts_at))
            for player_id in night.player_ids:
                events.mark_attendance(tx, night.id, player_id)
            await self._tell_all(tx, night, notice)

    async def _call_off(self, tx: Transaction, night: Event, *, missed: bool) -> None:
        events.save(tx, replace(night, stage=Stage.CANCELLED))
        await self._tell_all(tx, night, NightOff(event_id=night.id, missed=missed))

    async def _tell_all(self, tx: Transaction, night: Event, notice: RollCall | NightOff) -> None:
        await self._outbox.tell_all(tx, night.player_ids, notice)
        if night.group_id:
            await self._outbox.post(tx, night.group_id, notice, night.topic)
