"""Puts the owner's half of the Mini App together, and serves the page if it has a port."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pydantic import HttpUrl

from bot.core.app_address import AppAddress
from bot.core.core import Core
from bot.miniapp.feed import Feeds
from bot.miniapp.files import Files
from bot.miniapp.gateway.connections import SWEEP_SECONDS, Connections
from bot.miniapp.gateway.site import Site, routes
from bot.miniapp.link import Welcome
from bot.miniapp.links import Links
from bot.miniapp.proxy import Echo, ProxyWatch
from bot.miniapp.reception import Reception, Receptions
from bot.miniapp.sessions import Sessions
from bot.miniapp.spectators import Spectators
from bot.operations.health import Health
from bot.operations.jobs import Job
from bot.operations.listening import listening

PUSH_SECONDS = 0.5


class MiniApp:
    def __init__(self, core: Core, url: HttpUrl, links: Links, health: Health) -> None:
        self._settings, clocks = core.infra.settings, core.infra.clocks
        self.welcome = Welcome(
            url=str(url),
            invitation=links.table(""),
            echo=secrets.token_hex(12),
            speedup=clocks.speedup,
        )
        self._echo = Echo(f"{url}echo/{self.welcome['echo']}")
        address = AppAddress(core.infra.db, str(url))
        proxy = ProxyWatch(self._echo, address, core.tables.contacts, health, clocks)
        self.sessions = sessions = Sessions(core, links, proxy)
        spectators = Spectators(sessions, core.people.players, core.tables.spectating, clocks)
        feeds = Feeds(core, links)
        self.receptions = Receptions(feeds, sessions, Files(core.people, clocks))
        self.own_gateway = Connections(clocks)
        self.own_gateway.owner = Reception(self.receptions, self.own_gateway)
        self.jobs: dict[Job, float] = {
            feeds.push: max(0.01, clocks.scaled(PUSH_SECONDS)),
            spectators.check: max(0.1, clocks.scaled(1)),
            proxy.look: max(0.1, clocks.scaled(1)),
            sessions.sweep: max(0.01, clocks.scaled(SWEEP_SECONDS)),
            self.own_gateway.sweep: max(0.01, clocks.scaled(SWEEP_SECONDS)),
        }

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        settings = self._settings
        site = Site(self.own_gateway, self.welcome, settings.require_token())
        async with listening(
            routes(lambda: site), settings.app_host, settings.app_port, "APP_PORT"
        ):
            try:
                yield
            finally:
                await self._echo.close()
                await self.own_gateway.shut()

    async def finish(self) -> None:
        """Wait for the requests that are under way."""
        await self._echo.close()
        await self.receptions.finish()
