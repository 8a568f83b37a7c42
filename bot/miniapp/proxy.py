"""Tells a failure of the operator's proxy from a player's own broken connection.

Both only make sockets end. So the bot keeps a socket of its own open through the public address.
"""

import asyncio
import logging
import math
from contextlib import suppress

from aiohttp import ClientError, ClientSession, ClientWebSocketResponse
from cachetools import TTLCache

from bot.core.app_address import AppAddress
from bot.core.clocks import Clocks
from bot.core.tables.contacts import Contacts
from bot.operations.health import Health

ANSWER_SECONDS = 4
# Old sockets can outlive a fault that stops new ones, such as an expired certificate.
RECONNECT_SECONDS = 60
# Pages that fall silent together are found out within this time of each other.
TOGETHER_SECONDS = 10

log = logging.getLogger(__name__)


class Echo:
    """The bot's socket to itself. Its path is secret, so nobody else can open it."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._http: ClientSession | None = None
        self._socket: ClientWebSocketResponse | None = None

    async def answers(self, *, anew: bool) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(ANSWER_SECONDS):
                # An old socket also ends when one of several gateways stops.
                return (not anew and await self._ask(anew=False)) or await self._ask(anew=True)
        return False

    async def _ask(self, *, anew: bool) -> bool:
        with suppress(ClientError, OSError, TypeError):  # the last: it was closed instead
            if anew or not self._socket:
                await self.close()
                self._http = ClientSession()
                self._socket = await self._http.ws_connect(self._url)
            await self._socket.send_str("?")
            return bool(await self._socket.receive_str())
        return False

    async def close(self) -> None:
        http, self._http, self._socket = self._http, None, None
        if http:
            await http.close()


class ProxyWatch:
    def __init__(
        self, echo: Echo, address: AppAddress, contacts: Contacts, health: Health, clocks: Clocks
    ) -> None:
        self._echo, self._contacts, self._health, self._clocks = echo, contacts, health, clocks
        self._address, self._seen_a_page = address, False
        self._was_unserved = False
        self._connected_at = self._looked_at = -math.inf
        self._answered_at: float | None = None
        """None if it never has: some networks do not let a machine call its own address."""
        self._lost: TTLCache[int, None] = TTLCache(100, TOGETHER_SECONDS, clocks.steady)

    def page_opened(self) -> None:
        self._seen_a_page = True
        if not self._answered_at:  # the page shows that only the echo is stopped
            self._health.proxy_failing = False

    def page_gone(self, player_id: int) -> None:
        """An old socket may have outlived the failure, but its player cannot open another."""
        if self._health.proxy_failing:
            self._contacts.cut_off(player_id)

    def page_broke(self, player_id: int, *, was_the_last: bool) -> None:
        """Where the echo never works, the only sign is that several players lose all pages."""
        self._lost[player_id] = None
        if not self._answered_at and was_the_last and len(self._lost) > 1:
            self._contacts.pages_failed(since=self._clocks.steady() - TOGETHER_SECONDS)

    async def look(self) -> None:
        now, was_failing = self._clocks.steady(), self._health.proxy_failing
        if was_failing or self._was_unserved:
            self._contacts.app_was_down(now - self._looked_at)
        self._looked_at = now
        if self._health.app_unserved and not self._was_unserved:
            self._contacts.pages_failed(since=now - TOGETHER_SECONDS)
        self._was_unserved = self._health.app_unserved
        if self._was_unserved:
            return
        anew = was_failing or now - self._connected_at >= RECONNECT_SECONDS
        if not (anew or self._answered_at):
            return
        # A proxy that is dead from the start lets no page in, so only an earlier run can tell.
        if not (self._seen_a_page or await self._address.has_answered()):
            return
        if anew:
            self._connected_at = now
        if await self._echo.answers(anew=anew):
            self._answered_at, self._health.proxy_failing = now, False
            if was_failing:
                log.info("APP_URL answers again")
            if anew:
                await self._address.answered()
        elif (self._answered_at or not self._seen_a_page) and not was_failing:
            log.error("APP_URL has stopped answering; games wait for those whom it cuts off")
            self._health.proxy_failing = True
            self._contacts.pages_failed(since=self._answered_at or now)
