"""Reads events, and tells the front ends when one has changed."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from bot.core.refusals import Reason, Refused, existing
from bot.core.watchers import Watchers
from engine.table import Event
from storage import events
from storage.database import Database, Transaction

log = logging.getLogger(__name__)


class EventStore:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.watchers: Watchers[[Event]] = Watchers()
        """Called after a change, with the event as it was before."""

    async def get(self, event_id: int) -> Event:
        return existing(await events.get(self._db.reader, event_id))

    async def with_token(self, token: str) -> Event:
        return existing(await events.with_token(self._db.reader, token))

    async def to_change(self, tx: Transaction, event_id: int) -> Event:
        event = existing(await events.get(tx, event_id))
        tx.after_commit(lambda: self.watchers.tell(event))
        return event

    @asynccontextmanager
    async def changing(self, seen: Event) -> AsyncIterator[tuple[Transaction, Event]]:
        """Read an event afresh in a new transaction, which also serves as its lock."""
        async with self._db.transaction() as tx:
            event = await self.to_change(tx, seen.id)
            if event.token != seen.token:  # a draft was replaced, and its id given to another
                raise Refused(Reason.STALE)
            yield tx, event

    @asynccontextmanager
    async def unchanged(self, seen: Event) -> AsyncIterator[Transaction]:
        """Like `changing`, but raises Refused if the event is no longer as it was seen."""
        async with self.changing(seen) as (tx, event):
            if event != seen:
                raise Refused(Reason.STALE)
            yield tx


@contextmanager
def isolated(event: Event) -> Iterator[None]:
    """For a step of the sweep: log an error, so that one event cannot hold up the others."""
    try:
        yield
    except Refused:
        pass  # somebody's tap came in between, and the next sweep looks again
    except Exception:
        log.exception("%s %d could not go on", event.kind, event.id)
