"""/healthz and /metrics. No label holds anything that a user wrote."""

import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Any

from aiogram import Bot
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.methods import Response, TelegramMethod
from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.core.core import Core
from bot.core.dates import Dates
from bot.core.tables.thinking import ThinkingPool
from bot.operations.health import Health
from bot.operations.listening import listening
from engine.table import AnyTable, Phase, Table

LONGEST_LAG_SECONDS = 60


class Monitor:
    def __init__(
        self,
        bot: Bot,
        core: Core,
        pool: ThinkingPool,
        backlog: Callable[[], int],
        health: Health,
        dates: Dates,
    ) -> None:
        self._db, self._clocks, self._tables = core.infra.db, core.infra.clocks, core.tables
        self._health, self._dates = health, dates
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._calls = Histogram(
            "durak_api_call_seconds", "Bot API calls", ["method", "outcome"], registry=registry
        )
        self._moves = Counter("durak_moves", "Moves stored", registry=registry)
        self._ended = Counter("durak_tables_ended", "Tables ended", ["phase"], registry=registry)
        tables = Gauge("durak_tables", "Live tables", ["phase"], registry=registry)
        tables.labels("lobby").set_function(lambda: len(core.tables.store.lobbies))
        tables.labels("playing").set_function(lambda: len(core.tables.store.games))
        fallbacks = Counter(
            "durak_hard_fallbacks", "Moves that `hard` made without its solver", registry=registry
        )
        pool.fallbacks.add(fallbacks.inc)
        viewers = core.people.players.viewers
        for name, meaning, value in (
            ("messages_waiting", "Sends and edits not made yet", backlog),
            ("hearing_lag_seconds", "Since all updates were last handled", self._lag),
            ("webhook_failing", "1 while updates are refused", lambda: health.webhook_failing),
            ("proxy_failing", "1 while APP_URL does not answer", lambda: health.proxy_failing),
            ("nats_failing", "1 while NATS cannot be reached", lambda: health.nats_failing()),
            ("gateways", "Gateways that have joined", lambda: len(health.gateways)),
            ("pages", "People with a live page", lambda: viewers.pages),
            ("jobs_given", "Jobs that workers have done", lambda: health.jobs_given),
            ("jobs_kept", "Jobs done here for want of a worker", lambda: health.jobs_kept),
            ("clock_error_seconds", "The machine's lead on Telegram", lambda: dates.error),
            ("backup_failing", "1 while the scheduled backup fails", lambda: health.backup_failing),
            ("last_backup_timestamp_seconds", "The newest backup", lambda: health.backed_up_at),
        ):
            Gauge(f"durak_{name}", meaning, registry=registry).set_function(value)
        bot.session.middleware(self._time_call)
        core.tables.store.watchers.add(self._table_changed)

    def serving(self, host: str, port: int) -> AbstractAsyncContextManager[None]:
        routes = [
            web.get("/healthz", self._healthz),
            web.get("/metrics", make_aiohttp_handler(self._registry)),
        ]
        return listening(routes, host, port, "METRICS_PORT")

    async def _healthz(self, _: web.Request) -> web.Response:
        faults = {
            "the database is damaged": self._db.damaged,
            "the database cannot be written": self._db.failing,
            "Telegram cannot deliver to the webhook": self._health.webhook_failing,
            "no word from Telegram": self._lag() > LONGEST_LAG_SECONDS,
            "NATS cannot be reached": self._health.nats_failing(),
            "no gateway serves the Mini App": self._health.app_unserved,
            "the Mini App's address does not answer": self._health.proxy_failing,
            "the machine's clock disagrees with Telegram's": bool(self._dates.error),
            "the last backup failed": self._health.backup_failing,
        }
        if gravest := next((fault for fault, found in faults.items() if found), None):
            return web.Response(status=503, text=f"{gravest}\n")
        return web.Response(text="ok\n")

    def _lag(self) -> float:
        return self._clocks.steady() - self._tables.watermark.handled_until

    def _table_changed(self, old: AnyTable | None, table: AnyTable, _by: int | None) -> None:
        if isinstance(old, Table) and isinstance(table, Table):
            self._moves.inc(len(table.game.moves) - len(old.game.moves))
        if not table.live:
            self._ended.labels(table.phase if isinstance(table, Table) else Phase.CLOSED).inc()

    async def _time_call(
        self, make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
    ) -> Response[Any]:
        began, outcome = time.perf_counter(), "ok"
        try:
            return await make_request(bot, method)
        except BaseException as error:
            outcome = type(error).__name__
            raise
        finally:
            self._calls.labels(method.__api_method__, outcome).observe(time.perf_counter() - began)
