"""The connection to NATS, and the names of the subjects on it."""

import asyncio
import logging
import socket
import ssl
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version
from typing import Any
from urllib.parse import unquote

from nats.aio.client import Client
from nats.errors import Error as NatsError
from nats.micro import add_service

from bot.errors import OperatorError
from bot.settings import LOOPBACK, Settings

VERSION = version("durak-bot")
SERVICE = "durak"
# A cut link makes no sound, so only pings that go unanswered can tell of it.
PING_SECONDS, MOST_PINGS_OUT = 2, 2
RETRY_SECONDS = 1

log = logging.getLogger(__name__)


def join_subject(settings: Settings) -> str:
    """A gateway finds only the bot whose token it has."""
    return f"durak.join.{_digest(settings.require_token())}"


def work_subject(lane: str) -> str:
    """A job reaches only workers of the same version."""
    return f"durak.work.{_digest(VERSION)}.{lane}"


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def is_local(settings: Settings) -> bool:
    return bool(settings.nats_url and settings.nats_url.get_secret_value().host in LOOPBACK)


def address_of(settings: Settings) -> dict[str, Any]:
    """Where NATS is and how to get in, as `Client.connect` takes them. Raises OperatorError."""
    if not settings.nats_url:
        raise OperatorError("NATS_URL is not set, and this command needs it to find the bot")
    url = settings.nats_url.get_secret_value()
    address: dict[str, Any] = {"servers": f"{url.scheme}://{url.host}:{url.port or 4222}"}
    if url.password:
        address |= {"user": unquote(url.username or ""), "password": unquote(url.password)}
    elif url.username:
        address["token"] = unquote(url.username)
    if authority := settings.nats_ca_file:
        try:
            address["tls"] = ssl.create_default_context(cafile=authority)
        except OSError as error:
            raise OperatorError(f"NATS_CA_FILE {authority} cannot be used: {error}") from None
    return address


class Broker:
    """The client reconnects by itself, and keeps its subscriptions."""

    def __init__(self, settings: Settings, role: str) -> None:
        self._address, self._role = address_of(settings), role
        self.client = Client()
        self.subscribers: list[Callable[[Client], Awaitable[None]]] = []
        self._is_exposed = not (settings.nats_is_encrypted or is_local(settings))

    async def stay_connected(self) -> None:
        """Some errors close a client for good, and then another takes its place."""
        if self._is_exposed:
            log.warning("NATS_URL has no TLS, and players' hands cross it; see docs/server.md")
        while True:
            try:
                await self._connect_until_closed()
            except (NatsError, OSError) as error:
                await _complain(error)
            finally:
                with suppress(OSError):  # TLS would wait long for the far end of a cut link
                    await asyncio.wait_for(self.client.close(), RETRY_SECONDS)
            await asyncio.sleep(RETRY_SECONDS)
            self.client = Client()

    async def _connect_until_closed(self) -> None:
        closed = asyncio.Event()

        async def on_closed() -> None:
            closed.set()

        await self.client.connect(
            **self._address,
            name=f"durak {self._role}",
            max_reconnect_attempts=-1,
            reconnect_time_wait=RETRY_SECONDS,
            ping_interval=PING_SECONDS,
            max_outstanding_pings=MOST_PINGS_OUT,
            pending_size=0,  # or `publish` may wait for a stalled server, and cannot be cancelled
            error_cb=_complain,
            closed_cb=on_closed,
        )
        closed.clear()  # attempts that failed have set it
        for subscribe in self.subscribers:
            await subscribe(self.client)
        # By this, `durak check` finds every part. NATS wants a version of its own form.
        about = {"role": self._role, "version": VERSION, "host": socket.gethostname()}
        await add_service(self.client, name=SERVICE, version="1.0.0", metadata=about)
        log.info("connected to NATS at %s", self._address["servers"])
        await closed.wait()


async def _complain(error: Exception) -> None:
    log.warning("NATS: %s", str(error) or type(error).__name__)
