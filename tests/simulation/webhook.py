"""The way from the sandbox to the bot's webhook, through a proxy that can fail."""

import asyncio
import logging
from contextlib import asynccontextmanager, contextmanager, nullcontext
from contextvars import Context
from types import SimpleNamespace
from unittest.mock import patch

from aiohttp import ClientError, web

from bot.sandbox.webhook import REPLY_SECONDS, SECRET_HEADER, Webhook
from tests.simulation.network import LATENCY_SECONDS

PORT = "WEBHOOK_PORT"
RETRY_SECONDS = (0.5, 8)
# The bot sets its webhook as it starts, which ends this wait.
RETRY_WHILE_DOWN_SECONDS = 600

log = logging.getLogger(__name__)


class Proxy(Webhook):
    def __init__(self, telegram, ports, rng, counts):
        super().__init__(telegram.updates, telegram.changes)
        self.refused = self.unconfirmed = 0
        """The share of posts that get a 502 before, and after, the bot has handled them."""
        self._ports = ports
        self._rng = rng
        self._counts = counts

    @contextmanager
    def installed(self):
        with (
            patch("bot.sandbox.webhook.ClientSession", lambda **_: nullcontext()),
            patch("bot.sandbox.webhook.TCPConnector"),
        ):
            yield

    def point_at(self, target):
        """The courier is Telegram's, and must outlive the process that asked for it."""
        Context().run(super().point_at, target)

    async def _post(self, _http, target, update):
        if delivered := await super()._post(self, target, update):
            self._counts["updates by webhook"] += 1
        elif self._ports.is_open(PORT):
            await asyncio.sleep(self._rng.uniform(*RETRY_SECONDS))
        else:
            await asyncio.sleep(RETRY_WHILE_DOWN_SECONDS)
        return delivered

    @asynccontextmanager
    async def post(self, _url, json, **_):
        """As much of aiohttp's client as the sandbox uses."""
        await asyncio.sleep(self._rng.uniform(*LATENCY_SECONDS))
        if self._rng.random() < self.refused:
            yield web.HTTPBadGateway()
            return
        request = SimpleNamespace(
            headers={SECRET_HEADER: self.target.secret}, json=lambda: asyncio.sleep(0, json)
        )
        if handling := self._ports.request(PORT, request):
            await asyncio.wait([handling], timeout=REPLY_SECONDS)
        if not handling or not handling.done() or handling.cancelled():
            raise ClientError
        reply = _reply(handling)
        await asyncio.sleep(self._rng.uniform(*LATENCY_SECONDS))
        yield web.HTTPBadGateway() if self._rng.random() < self.unconfirmed else reply


def _reply(handling):
    """As aiohttp would answer. A restarted bot refuses the old secret until it has set its own."""
    try:
        return handling.result()
    except web.HTTPException as refusal:
        return refusal
    except Exception:
        log.exception("the webhook's handler failed")
        return web.HTTPInternalServerError()
