"""Takes those who are banned, barred or expelled off the lists of events."""

import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial

from bot.core.events.formats import Formats
from bot.core.events.notices import ShutOut
from bot.core.events.store import EventStore
from bot.core.infrastructure import Infrastructure
from bot.core.people import Group, Player
from bot.core.people.wiring import PeopleServices
from engine.table import Event, EventKind, Signup
from storage import events

log = logging.getLogger(__name__)


class ShutOuts:
    def __init__(
        self, infra: Infrastructure, people: PeopleServices, store: EventStore, formats: Formats
    ) -> None:
        self._db, self._outbox = infra.db, infra.outbox
        self._players, self._groups = people.players, people.groups
        self._store, self._formats = store, formats
        # The first search finds every event, since the bot may have stopped just after a bar.
        self._searches: list[Callable[[], Awaitable[list[Event]]]] = [
            partial(events.due, self._db.reader, math.inf)
        ]
        self._players.watchers.add(self._player_changed)
        self._groups.watchers.add(self._group_changed)

    async def sweep(self) -> None:
        """Look at the events that a new ban or bar may touch. What fails is tried again."""
        searches, self._searches = self._searches, []
        for search in searches:
            try:
                for event in await search():
                    await self.strike_off(event)
            except Exception:
                self._searches.append(search)
                log.exception("one who is shut out could not be struck off")

    async def strike_off(self, seen: Event) -> None:
        if await self._shut_out_of(seen):
            async with self._store.changing(seen) as (tx, event):
                for signup in await self._shut_out_of(event):
                    await self._formats[event.kind].release(tx, event, signup)
                    notice = ShutOut(event_id=event.id, credits=event.fee)
                    await self._outbox.tell(tx, signup.player_id, notice)

    async def _shut_out_of(self, event: Event) -> list[Signup]:
        """Those who already have a table, or a place in a bracket, keep it."""
        signups = [s for s in event.signups if event.takes_signups and not s.table_id]
        players = await self._players.by_id(signup.player_id for signup in signups)
        group = await self._groups.get_if_any(event.group_id)
        gone = {p.id for p in players.values() if p.deleted or self._players.is_shut_out(p, group)}
        return [signup for signup in signups if signup.player_id in gone]

    def _player_changed(self, old: Player, new: Player) -> None:
        if new.banned_until > old.banned_until:
            db = self._db.reader
            self._searches += [partial(events.entered_by, db, kind, new.id) for kind in EventKind]

    def _group_changed(self, old: Group, new: Group) -> None:
        if new.barred - old.barred or new.expelled - old.expelled:
            db = self._db.reader
            self._searches += [partial(events.live_in, db, kind, new.id) for kind in EventKind]
