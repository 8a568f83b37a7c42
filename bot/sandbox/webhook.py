"""Updates pushed to the bot, instead of fetched by it."""

import asyncio
import re
import time
from dataclasses import dataclass

from aiohttp import ClientError, ClientSession, ClientTimeout
from yarl import URL

from bot.sandbox import limits
from bot.sandbox.changes import Changes
from bot.sandbox.errors import bad_request
from bot.sandbox.links import LOOPBACK
from bot.sandbox.model import Json
from bot.sandbox.updates import Updates

SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
REPLY_SECONDS = 60
RETRY_SECONDS = 0.1


@dataclass(frozen=True)
class Target:
    """Telegram wants HTTPS on one of four ports. The sandbox wants loopback instead."""

    url: str
    secret: str
    connections: int

    def __post_init__(self) -> None:
        if not _is_local(self.url):
            raise bad_request("bad webhook: the sandbox delivers only to a URL on loopback")
        if not SECRET.fullmatch(self.secret):
            raise bad_request("secret token is too long or contains unallowed characters")
        if not 1 <= self.connections <= limits.WEBHOOK_CONNECTIONS:
            raise bad_request("max_connections is out of range")


class Webhook:
    """An update stays pending, and is sent again, until the bot replies to it with a 2xx."""

    def __init__(self, updates: Updates, changes: Changes) -> None:
        self.target: Target | None = None
        self.last_error: Json = {}
        self._updates = updates
        self._changes = changes
        self._couriers: set[asyncio.Task[None]] = set()

    def point_at(self, target: Target | None) -> None:
        for courier in self._couriers:
            courier.cancel()
        self.target, self.last_error = target, {}
        if target:
            self._updates.end_polls()
            courier = asyncio.create_task(self._deliver(target))
            self._couriers.add(courier)
            courier.add_done_callback(self._couriers.discard)

    async def close(self) -> None:
        self.point_at(None)
        if self._couriers:
            await asyncio.wait(self._couriers)

    async def _deliver(self, target: Target) -> None:
        headers = {SECRET_HEADER: target.secret} if target.secret else {}
        async with ClientSession(headers=headers, timeout=ClientTimeout(REPLY_SECONDS)) as http:
            while True:
                # All at once, so they may arrive out of order, as Telegram's do.
                batch = await self._changes.until(lambda: self._updates.take(target.connections))
                taken = await asyncio.gather(*(self._post(http, target, u) for u in batch))
                if not all(taken):
                    await asyncio.sleep(RETRY_SECONDS)

    async def _post(self, http: ClientSession, target: Target, update: Json) -> bool:
        try:
            async with http.post(target.url, json=update, allow_redirects=False) as reply:
                if 200 <= reply.status < 300:
                    self._updates.forget(update)
                    return True
                error = f"Wrong response from the webhook: {reply.status} {reply.reason}"
        except (ClientError, TimeoutError):
            error = "Connection failed"
        self.last_error = {"last_error_date": int(time.time()), "last_error_message": error}
        self._changes.notify()
        return False


def _is_local(link: str) -> bool:
    try:
        url = URL(link)
    except ValueError:
        return False
    return url.scheme in ("http", "https") and url.host in LOOPBACK
