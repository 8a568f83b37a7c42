"""Updates pushed to the bot, instead of fetched by it."""

import asyncio
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from aiohttp import ClientError, ClientSession, ClientTimeout, TCPConnector

from bot.sandbox import limits
from bot.sandbox.changes import Changes
from bot.sandbox.errors import bad_request
from bot.sandbox.links import is_local
from bot.sandbox.model import Json
from bot.sandbox.updates import Entry, Updates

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
        if not is_local(self.url):
            raise bad_request("bad webhook: the sandbox delivers only to a URL on loopback")
        if not SECRET.fullmatch(self.secret):
            raise bad_request("secret token is too long or contains unallowed characters")
        if not 1 <= self.connections <= limits.WEBHOOK_CONNECTIONS:
            raise bad_request("max_connections is out of range")


@dataclass(eq=False)
class Hold:
    """Keeps the updates that match pending, until it is released."""

    changes: Changes = field(repr=False)
    matches: Callable[[Json], object]
    released: bool = False

    def release(self) -> None:
        self.released = True
        self.changes.notify()


class Webhook:
    """An update stays pending, and is sent again, until the bot replies to it with a 2xx.

    Each chat's updates go one at a time and in order. No chat waits for another.
    """

    def __init__(self, updates: Updates, changes: Changes) -> None:
        self.target: Target | None = None
        self.last_error: Json = {}
        self._updates = updates
        self._changes = changes
        self._couriers: set[asyncio.Task[None]] = set()
        self._holds: list[Hold] = []

    def hold(self, predicate: Callable[[Json], object]) -> Hold:
        """Keep matching updates back. All others pass them, those of the same chat too."""
        hold = Hold(self._changes, predicate)
        self._holds = [*(old for old in self._holds if not old.released), hold]
        return hold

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
        http = ClientSession(
            headers=headers,
            timeout=ClientTimeout(REPLY_SECONDS),
            connector=TCPConnector(limit=target.connections),
        )
        busy_chats: set[int] = set()

        async def attempt(entry: Entry) -> None:
            if await self._post(http, target, entry.update):
                self._updates.forget(entry)
            else:
                await asyncio.sleep(RETRY_SECONDS)
            busy_chats.remove(_chat_id(entry.update))
            self._changes.notify()

        async with http, asyncio.TaskGroup() as attempts:
            while True:
                entry = await self._changes.until(lambda: self._next(busy_chats))
                busy_chats.add(_chat_id(entry.update))
                attempts.create_task(attempt(entry))

    def _next(self, busy_chats: set[int]) -> Entry | None:
        for entry in self._updates.live():
            if _chat_id(entry.update) not in busy_chats and not self._held(entry.update):
                return entry
        return None

    def _held(self, update: Json) -> bool:
        return any(not hold.released and hold.matches(update) for hold in self._holds)

    async def _post(self, http: ClientSession, target: Target, update: Json) -> bool:
        try:
            async with http.post(target.url, json=update, allow_redirects=False) as reply:
                if 200 <= reply.status < 300:
                    return True
                error = f"Wrong response from the webhook: {reply.status} {reply.reason}"
        except (ClientError, TimeoutError):
            error = "Connection failed"
        self.last_error = {"last_error_date": int(time.time()), "last_error_message": error}
        self._changes.notify()
        return False


def _chat_id(update: Json) -> int:
    """A checkout counts as its payer's chat's. Updates that name no chat or person share id 0."""
    for event in update.values():
        match event:
            case (
                {"chat": {"id": int(chat_id)}}
                | {"message": {"chat": {"id": int(chat_id)}}}
                | {"from": {"id": int(chat_id)}}
            ):
                return chat_id
    return 0
