"""Puts the Mini App together, and serves it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from pydantic import HttpUrl

from bot.core.app_address import AppAddress
from bot.core.core import Core
from bot.miniapp.errands import Errands
from bot.miniapp.feed import Feeds
from bot.miniapp.files import Files
from bot.miniapp.links import Links
from bot.miniapp.pages import Pages
from bot.miniapp.proxy import Echo, ProxyWatch
from bot.miniapp.sessions import Sessions
from bot.miniapp.socket import SocketHandler
from bot.miniapp.spectators import Spectators
from bot.operations.health import Health
from bot.operations.jobs import Job
from bot.operations.listening import listening

SWEEP_SECONDS = 0.5


@asynccontextmanager
async def serving(
    core: Core, url: HttpUrl, links: Links, health: Health
) -> AsyncIterator[tuple[Sessions, dict[Job, float]]]:
    """Yields the sessions, and the jobs to run."""
    settings, clocks, echo = core.infra.settings, core.infra.clocks, Echo(url)
    proxy = ProxyWatch(
        echo, AppAddress(core.infra.db, str(url)), core.tables.contacts, health, clocks
    )
    sessions = Sessions(core, proxy)
    spectators = Spectators(sessions, core.people.players, core.tables.spectating, clocks)
    feeds, files = Feeds(core, links), Files(core.people, clocks)
    jobs: dict[Job, float] = {
        feeds.push: max(0.01, clocks.scaled(SWEEP_SECONDS)),
        spectators.check: max(0.1, clocks.scaled(1)),
        proxy.look: max(0.1, clocks.scaled(1)),
        sessions.sweep: max(0.01, clocks.scaled(SWEEP_SECONDS)),
    }
    pages, errands = (
        Pages(url, links.table("")),
        Errands(core, links, files, feeds.topics, sessions),
    )
    socket = SocketHandler(feeds, sessions, errands, pages.version)
    routes = [web.get("/socket", socket.handle), echo.route, *pages.routes, *files.routes]
    async with listening(routes, settings.app_host, settings.app_port, "APP_PORT"):
        try:
            yield sessions, jobs
        finally:
            await echo.close()
            await sessions.close()
