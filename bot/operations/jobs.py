"""Periodic jobs. What is due is read from stored rows, so a missed run loses nothing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.interval import IntervalTrigger

Job = Callable[[], Awaitable[None]]

log = logging.getLogger(__name__)


class _FromNow(IntervalTrigger):  # type: ignore[misc]
    """The plain trigger would list every run that a jump of the wall clock has skipped."""

    def get_next_fire_time(self, _previous: datetime | None, now: datetime) -> datetime:
        return now + timedelta(seconds=self.interval_length)


class Jobs:
    """While entered, runs each job at once and then every so many seconds.

    The `pulse` drives the games, and so must not depend on the wall clock as APScheduler does.
    """

    def __init__(self, pulse: Mapping[Job, float], calendar: Mapping[Job, float]) -> None:
        self._pulse = {**pulse, self._follow_the_clock: 5}
        self._locks = {job: asyncio.Lock() for job in (*self._pulse, *calendar)}
        self._stopping = asyncio.Event()
        self._scheduler = AsyncIOScheduler(timezone=UTC)
        for job, seconds in calendar.items():
            self._scheduler.add_job(
                self._run,
                _FromNow(seconds=seconds, timezone=UTC),
                [job],
                name=job.__qualname__,
                misfire_grace_time=None,
                next_run_time=datetime.now(UTC),
            )

    async def run_all(self) -> None:
        for job in self._locks:
            await self._run(job)

    async def _run(self, job: Job) -> None:
        async with self._locks[job]:
            await job()

    async def _repeat(self, job: Job, seconds: float) -> None:
        while not self._stopping.is_set():
            try:
                await self._run(job)
            except Exception:
                log.exception("%s failed", job.__qualname__)
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._stopping.wait()

    async def _follow_the_clock(self) -> None:
        """Once the wall clock is set back, the next runs lie that much too far ahead."""
        now = datetime.now(UTC)
        for job in self._scheduler.get_jobs():
            if job.next_run_time > now + job.trigger.interval:
                job.modify(next_run_time=now)

    async def __aenter__(self) -> "Jobs":
        self._scheduler.start()
        self._beating = asyncio.gather(*(self._repeat(*job) for job in self._pulse.items()))
        return self

    async def __aexit__(self, *_: object) -> None:
        # Shutting down cancels running jobs, so they get to finish their transactions first.
        self._stopping.set()
        self._scheduler.pause()
        await self._beating
        for lock in self._locks.values():
            await lock.acquire()
        self._scheduler.shutdown()
