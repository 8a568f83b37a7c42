"""Reviews of finished games. Each is worked out once, in the background, and stored."""

import asyncio
import logging
from collections.abc import Callable
from typing import NamedTuple

from bot.core.people import Player
from bot.core.refusals import Reason, Refused
from bot.core.tables.snapshots import Snapshot, Snapshots
from bot.core.tables.thinking import ThinkingPool
from bot.core.workers import NoWorker
from engine import Resign, Timeout
from engine.coach.review import Moment, giving_up
from engine.table import Kind, Table
from storage import reviews
from storage.database import Database

MOST_WAITING = 10

log = logging.getLogger(__name__)


class Review(NamedTuple):
    snapshot: Snapshot[Table]
    seat: int
    moments: list[Moment]
    graph: list[tuple[int, float]]

    @property
    def gave_up(self) -> Resign | Timeout | None:
        return giving_up(self.snapshot.table.game, self.seat)


WhenReady = Callable[[Review | Refused], None]


class _Job(NamedTuple):
    table_id: int
    task: asyncio.Task[None]
    waiting: dict[str, WhenReady]


class Reviews:
    def __init__(self, db: Database, snapshots: Snapshots, pool: ThinkingPool) -> None:
        self._db, self._snapshots, self._pool = db, snapshots, pool
        self._jobs: dict[int, _Job] = {}
        """By player. Each has at most one, so that nobody can fill the queue."""

    @property
    def idle(self) -> bool:
        return not self._jobs

    async def ask(
        self, actor: Player, table_id: int, channel: str, when_ready: WhenReady
    ) -> Review | None:
        """Return a stored review, or else start working it out and pass it to `when_ready` later.

        If a front end (`channel`) asks again meanwhile, only its latest `when_ready` is called.
        """
        snapshot = await self._snapshots.ended(table_id)
        if not snapshot.table.seat(actor.id) or snapshot.table.kind is Kind.LESSON:
            raise Refused(Reason.NO_REVIEW)
        if stored := await self.stored(actor, snapshot):
            return stored
        if actor.id not in self._jobs and len(self._jobs) < MOST_WAITING:
            seat = snapshot.table.number_of(actor.id)
            task = asyncio.create_task(self._work_out(actor.id, snapshot, seat))
            self._jobs[actor.id] = _Job(table_id, task, {})
        if not (job := self._jobs.get(actor.id)) or job.table_id != table_id:
            raise Refused(Reason.COACH_BUSY)
        job.waiting[channel] = when_ready
        return None

    async def stored(self, viewer: Player, snapshot: Snapshot[Table]) -> Review | None:
        if not (table := snapshot.table).seat(viewer.id):
            return None
        seat = table.number_of(viewer.id)
        found = await reviews.get(self._db.quick_reader, table.id, seat)
        return found and Review(snapshot, seat, *found)

    def is_under_way(self, viewer: Player, table_id: int) -> bool:
        return viewer.id in self._jobs and self._jobs[viewer.id].table_id == table_id

    async def close(self) -> None:
        """Drop the unfinished ones. Their players can ask again."""
        tasks = [job.task for job in self._jobs.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _work_out(self, player_id: int, snapshot: Snapshot[Table], seat: int) -> None:
        table = snapshot.table
        result: Review | Refused = Refused(Reason.COACH_BUSY)
        try:
            found = await self._pool.review(table.game, seat)
            async with self._db.transaction() as tx:
                reviews.add(tx, table.id, seat, found)
            result = Review(snapshot, seat, *found)
        except NoWorker:
            pass
        except Exception:
            log.exception("table %d: a review failed", table.id)
        finally:
            job = self._jobs.pop(player_id)
        for when_ready in job.waiting.values():
            when_ready(result)
