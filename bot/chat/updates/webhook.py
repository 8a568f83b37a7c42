"""Updates by webhook. aiogram's own would check no secret by default, and hide every outage."""

import asyncio
import logging
import secrets
from contextlib import AsyncExitStack
from typing import NamedTuple, Self

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramBadRequest
from aiogram.types import WebhookInfo
from aiohttp import web

from bot.chat.updates.arrivals import Arrivals
from bot.chat.updates.intake import Intake
from bot.chat.updates.polling import POLL_SECONDS, Retries
from bot.core.clocks import Clocks
from bot.core.tables.watermark import UpdateWatermark
from bot.errors import OperatorError
from bot.operations.health import Health
from bot.operations.listening import listening
from bot.settings import Settings

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"

log = logging.getLogger(__name__)


class _Backlog(NamedTuple):
    """Everything that Telegram had queued at `as_of` has an id up to `update_id`."""

    update_id: int
    as_of: float


class Webhook:
    def __init__(
        self,
        bot: Bot,
        intake: Intake,
        watermark: UpdateWatermark,
        settings: Settings,
        clocks: Clocks,
        health: Health,
    ) -> None:
        self._bot = bot
        self._intake = intake
        self._watermark = watermark
        self._settings = settings
        self._clocks = clocks
        self._url = str(settings.webhook_url)
        chosen = settings.webhook_secret
        self._secret = chosen.get_secret_value() if chosen else secrets.token_urlsafe(32)
        self._stack = AsyncExitStack()
        self._arrivals = Arrivals(clocks)
        self._backlog: _Backlog | None = None
        self._health = health
        self._last_look: WebhookInfo | None = None

    async def __aenter__(self) -> Self:
        # Any path will do: a proxy may rewrite it, and the secret is what counts.
        routes = [web.post("/{path:.*}", self._receive)]
        host, port = self._settings.webhook_host, self._settings.webhook_port
        self._stack.push_async_callback(self._intake.finish)
        await self._stack.enter_async_context(listening(routes, host, port, "WEBHOOK_PORT"))
        return self

    async def __aexit__(self, *_: object) -> None:
        """The webhook stays set, so Telegram keeps the updates until the next start."""
        await self._stack.aclose()

    async def run(self) -> None:
        """Keep the webhook set, and watch its queue, until cancelled. Raises OperatorError."""
        retries, hooked = Retries(self._clocks), False
        while True:
            try:
                if not hooked:
                    await self._set()
                hooked = await self._check_queue()
            except AiogramError as error:
                self._watermark.lose()
                await retries.after(error)
            else:
                retries.reset()
                await asyncio.sleep(max(0.02, self._clocks.scaled(POLL_SECONDS / 2)))

    async def _set(self) -> None:
        try:
            await self._bot.set_webhook(
                self._url, secret_token=self._secret, allowed_updates=self._intake.kinds
            )
        except TelegramBadRequest as error:
            raise OperatorError(f"Telegram refuses WEBHOOK_URL: {error.message}") from None

    async def _check_queue(self) -> bool:
        """Ask what is queued, since silence may be an outage. False if the webhook was changed."""
        arrivals = self._arrivals
        now, highest = self._clocks.steady(), arrivals.highest
        info = await self._bot.get_webhook_info()
        if info.url != self._url:
            log.error("another program has changed this bot's webhook; stop one of the two")
            return False
        self._note_error(info)
        if not info.pending_update_count:
            self._confirm(now)
            arrivals.none_missing_up_to(highest)
            self._backlog = None
            return True
        # A busy bot's queue is never empty, so check whether an earlier backlog has arrived.
        if self._backlog and arrivals.all_came_up_to(self._backlog.update_id):
            self._confirm(self._backlog.as_of)
            self._backlog = None
        if not self._backlog and arrivals.highest is not None:
            self._backlog = _Backlog(arrivals.highest + info.pending_update_count, now)
        return True

    def _note_error(self, info: WebhookInfo) -> None:
        """Telegram goes on reporting an error long after it is over, so only a new one counts."""
        before, self._last_look = self._last_look or info, info
        if info.pending_update_count and info.last_error_date not in (None, before.last_error_date):
            self._health.webhook_failing = True
            log.error(
                "Telegram cannot deliver to WEBHOOK_URL (%s); updates waiting: %d",
                info.last_error_message,
                info.pending_update_count,
            )

    def _confirm(self, as_of: float) -> None:
        self._watermark.confirm(as_of)
        if self._health.webhook_failing:
            self._health.webhook_failing = False
            log.info("Telegram delivers to WEBHOOK_URL again")

    async def _receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not secrets.compare_digest(given, self._secret.encode()):
            raise web.HTTPUnauthorized
        try:
            update = await request.json()
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest from None
        if not isinstance(update, dict) or not isinstance(update.get("update_id"), int):
            raise web.HTTPBadRequest
        await self._intake.accept(update)
        self._arrivals.add(update["update_id"])
        return web.Response()
