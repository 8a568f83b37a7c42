"""`durak gateway`: serves the Mini App for an owner that is elsewhere."""

import asyncio
import logging
import socket
import time
from contextlib import suppress
from typing import Any

import orjson
from nats.errors import Error as NatsError

from bot.cluster.broker import RETRY_SECONDS, VERSION, Broker, join_subject
from bot.cluster.channel import Channel, methods_of
from bot.core.clocks import Clocks
from bot.errors import OperatorError
from bot.miniapp.gateway.connections import SWEEP_SECONDS, Connections
from bot.miniapp.gateway.site import Site, routes
from bot.miniapp.link import Gateway, Owner
from bot.operations.jobs import Jobs
from bot.operations.listening import listening
from bot.operations.process import background
from bot.settings import Settings

JOIN_SECONDS = 3

log = logging.getLogger(__name__)


class OwnersClocks:
    """The owner's time, from its beats. It is as late as the link is slow.

    So a page's silence counts only up to the moment of which that page can have heard.
    """

    def __init__(self, speedup: float) -> None:
        self.last_beat = self._steady_lead = self._wall_lead = 0.0
        self.clocks = Clocks(self._now, speedup, steady=self._steady)

    def set(self, steady: float, now: float) -> None:
        here = time.monotonic()
        self.last_beat, self._steady_lead, self._wall_lead = steady, steady - here, now - here

    def _steady(self) -> float:
        return time.monotonic() + self._steady_lead

    def _now(self) -> float:
        return time.monotonic() + self._wall_lead


class RemoteGateway:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._broker = settings, Broker(settings, "gateway")
        self._subject = join_subject(settings)
        self.site: Site | None = None

    async def run(self) -> None:
        """Raises OperatorError if the owner refuses it."""
        host, port = self._settings.app_host, self._settings.app_port
        async with (
            background(self._broker.stay_connected()),
            listening(routes(lambda: self.site), host, port, "APP_PORT"),
        ):
            log.info("the gateway listens on %s:%d; version: %s", host, port, VERSION)
            while True:
                if self._broker.client.is_connected:
                    with suppress(NatsError):
                        await self._join()
                await asyncio.sleep(RETRY_SECONDS / 4)

    async def _join(self) -> None:
        client = self._broker.client
        async with Channel(client) as channel:
            asked = {"version": VERSION, "inbox": channel.inbox, "host": socket.gethostname()}
            try:
                answer = await client.request(self._subject, orjson.dumps(asked), JOIN_SECONDS)
            except NatsError:
                log.warning("no bot with this BOT_TOKEN answers on NATS; waiting for it")
                return
            reply = orjson.loads(answer.data)
            if "refusal" in reply:
                raise OperatorError(reply["refusal"])
            await self._serve(channel, reply)

    async def _serve(self, channel: Channel, reply: dict[str, Any]) -> None:
        owners = OwnersClocks(reply["welcome"]["speedup"])
        owners.set(*reply["time"])
        connections = Connections(owners.clocks)
        connections.owner = channel.other_end(Owner, can_wait={"presence"})
        channel.methods = {**methods_of(Gateway, connections), "beat": owners.set}
        self.site = Site(connections, reply["welcome"], self._settings.require_token())
        log.info("the gateway has joined the bot")
        try:
            async with Jobs(
                {connections.sweep: max(0.01, owners.clocks.scaled(SWEEP_SECONDS))}, {}
            ):
                why = await channel.run(
                    reply["inbox"], lambda: channel.call("beat", owners.last_beat)
                )
            log.warning("the bot is gone, since %s", why)
        finally:
            self.site = None
            await connections.shut()
