"""Puts the Mini App together, and serves it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from pydantic import HttpUrl

from bot.core.core import Core
from bot.miniapp.actions import Actions, GroupRights
from bot.miniapp.pages import Pages
from bot.miniapp.proxy import Echo, ProxyWatch
from bot.miniapp.screens import Screens
from bot.miniapp.sessions import Sessions
from bot.miniapp.socket import SocketHandler
from bot.miniapp.talk import TalkActions
from bot.operations.health import Health
from bot.operations.listening import listening


@asynccontextmanager
async def serving(
    core: Core, url: HttpUrl, rights: GroupRights, invitation: Callable[[str], str], health: Health
) -> AsyncIterator[Sessions]:
    """`invitation` gives the link to a lobby's token.

    The caller runs the sessions' `sweep` and their proxy's `look`.
    """
    settings, echo = core.basics.settings, Echo(url)
    sessions = Sessions(core, ProxyWatch(echo, core.tables.prompts, health, core.basics.pace))
    talk = TalkActions(core.tables.talk, core.moderation.reports)
    actions = Actions(
        core.tables, core.people, core.coach, core.subscriptions, rights, talk, sessions.refresh
    )
    socket = SocketHandler(core, sessions, Screens(core, invitation), actions)
    routes = [web.get("/socket", socket.handle), echo.route, *Pages(url).routes]
    async with listening(routes, settings.app_host, settings.app_port, "APP_PORT"):
        try:
            yield sessions
        finally:
            await echo.close()
            await sessions.close()
