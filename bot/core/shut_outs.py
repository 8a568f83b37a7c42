"""Finds the nights and tournaments that still list someone who is banned, barred or expelled."""

import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Generic, Protocol, TypeVar

from bot.core.clocks import Clocks
from bot.core.people import Group, Player
from bot.core.people.wiring import PeopleServices
from engine.table import Tournament
from engine.table.night import Night
from storage.database import Database, Reader

Event = TypeVar("Event", Night, Tournament)

log = logging.getLogger(__name__)


class LiveEvents(Protocol[Event]):
    """The module of `storage` for one kind of event."""

    async def due(self, db: Reader, by: float) -> list[Event]: ...
    async def live_in(self, db: Reader, group_id: int) -> list[Event]: ...
    async def entered_by(self, db: Reader, player_id: int) -> list[Event]: ...


class ShutOuts(Generic[Event]):
    def __init__(
        self, db: Database, people: PeopleServices, clocks: Clocks, events: LiveEvents[Event]
    ) -> None:
        self._db, self._clocks = db, clocks
        self._events: LiveEvents[Event] = events
        self._players, self._groups = people.players, people.groups
        # The first search finds every event, since the bot may have stopped just after a bar.
        self._searches: list[Callable[[], Awaitable[list[Event]]]] = [
            partial(events.due, db.reader, math.inf)
        ]
        self._players.watchers.add(self._player_changed)
        self._groups.watchers.add(self._group_changed)

    async def applies_to(self, player_id: int, group_id: int | None) -> bool:
        player = await self._players.get(player_id)
        group = await self._groups.get(group_id) if group_id else None
        barred = bool(group and group.shuts_out(player))
        return barred or player.banned_at(self._clocks.now())

    async def sweep(self, strike_off: Callable[[Event], Awaitable[None]]) -> None:
        """Pass on each event that needs it. If that fails, the next sweep tries again."""
        searches, self._searches = self._searches, []
        for search in searches:
            try:
                for event in await search():
                    if any([await self.applies_to(p, event.group_id) for p in event.player_ids]):
                        await strike_off(event)
            except Exception:
                self._searches.append(search)
                log.exception("one who is shut out could not be struck off")

    def _player_changed(self, old: Player, new: Player) -> None:
        if new.banned_until > old.banned_until:
            self._searches.append(partial(self._events.entered_by, self._db.reader, new.id))

    def _group_changed(self, old: Group, new: Group) -> None:
        if new.barred - old.barred or new.expelled - old.expelled:
            self._searches.append(partial(self._events.live_in, self._db.reader, new.id))
