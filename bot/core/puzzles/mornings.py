"""Sends the daily puzzle each morning, to those people and groups that have asked for it."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from bot.core.chats import Chat
from bot.core.clocks import Clocks
from bot.core.notices import Notice, Outbox
from bot.core.people import Player
from bot.core.people.rights import Actor
from bot.core.people.wiring import PeopleServices
from bot.core.puzzles.library import Library
from bot.core.puzzles.names import day_at
from bot.core.time_zones import TimeZones
from bot.core.watchers import Watchers
from engine.scoring.calendar import DAY, day_start
from storage import puzzles
from storage.database import Database, Transaction
from storage.puzzles import Morning as Morning  # front ends may not import storage

HOUR = 9
# A morning that an outage has delayed this long is left out.
LATE_SECONDS = 5 * 3600
# Round the Pacific the morning comes as a puzzle's day ends, so it waits for the next puzzle.
SHORTEST_DAY_SECONDS = 4 * 3600
AT_ONCE = 100


class PuzzleIsReady(Notice):
    kind = "puzzle-is-ready"
    bulk = True
    day: date


def next_morning(now: float, zone: tzinfo) -> float:
    today = datetime.fromtimestamp(now, zone).date()
    days = (today + timedelta(n) for n in range(3))
    mornings = (datetime.combine(day, time(HOUR), zone).timestamp() for day in days)
    sent = (max(at, day_start(at + SHORTEST_DAY_SECONDS)) for at in mornings)
    return next(at for at in sent if at > now)


@dataclass
class Mornings:
    _db: Database
    _library: Library
    _people: PeopleServices
    _zones: TimeZones
    _outbox: Outbox
    _clocks: Clocks

    def __post_init__(self) -> None:
        self.watchers: Watchers[[Chat]] = Watchers()
        """Called with a chat that has begun or ceased to get the puzzle."""

    async def is_on(self, chat: Chat) -> bool:
        return bool(await puzzles.morning(self._db.quick_reader, *chat))

    async def remind(self, actor: Player, *, on: bool) -> Morning | None:
        return await self._set(actor.chat, None, await self._zone_of(actor), on=on)

    async def post(
        self, actor: Actor, group_id: int, topic: int | None, *, on: bool
    ) -> Morning | None:
        """The group's morning is that of the admin who asks."""
        group = await self._people.rights.check_admin(actor, group_id)
        return await self._set(group.chat, group.topic or topic, await self._zone_of(actor), on=on)

    async def sweep(self) -> None:
        now = self._clocks.now()
        if await puzzles.mornings_outside(self._db.quick_reader, now, now + 2 * DAY, 1):
            await self._library.daily(day_at(now))
            async with self._db.transaction() as tx:
                for morning in await puzzles.mornings_outside(tx, now, now + 2 * DAY, AT_ONCE):
                    await self._send(tx, morning, now)

    async def _send(self, tx: Transaction, morning: Morning, now: float) -> None:
        in_group, owner_id, topic, zone, due_at = morning
        notice, in_time = PuzzleIsReady(day=day_at(now)), 0 <= now - due_at < LATE_SECONDS
        if not in_group:
            player = await self._people.players.get(owner_id)
            zone = await self._zone_of(player)  # they may have moved
            begun = (await puzzles.attempt(tx, owner_id, str(notice.day))).version
            if in_time and player.reachable and not (begun or player.banned_at(now)):
                await self._outbox.tell(tx, owner_id, notice)
        elif in_time and (await self._people.groups.get(owner_id)).present:
            await self._outbox.post(tx, owner_id, notice, topic)
        # Half a day on, so that a change of zone cannot bring the same puzzle twice.
        after = now + DAY / 2 if in_time else now
        puzzles.save_morning(tx, morning._replace(zone=zone, due_at=next_morning(after, zone)))

    async def _zone_of(self, person: Actor) -> tzinfo:
        return (await self._zones.of(person.id) if isinstance(person, Player) else None) or UTC

    async def _set(
        self, chat: Chat, topic: int | None, zone: tzinfo, *, on: bool
    ) -> Morning | None:
        morning = (
            Morning(*chat, topic, zone, next_morning(self._clocks.now(), zone)) if on else None
        )
        async with self._db.transaction() as tx:
            if morning:
                puzzles.save_morning(tx, morning)
            else:
                puzzles.drop_morning(tx, *chat)
        self.watchers.tell(chat)
        return morning
