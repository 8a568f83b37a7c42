"""The bot's own HTTP ports."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from aiohttp import web

from bot.errors import OperatorError


@asynccontextmanager
async def listening(
    routes: Iterable[web.RouteDef], host: str, port: int, setting: str
) -> AsyncIterator[None]:
    """Serve routes on a port. Raises OperatorError, which names the `setting` to change."""
    app = web.Application()
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise OperatorError(
                f"cannot listen on {host}:{port} ({setting}): {error.strerror}"
            ) from None
        yield
    finally:
        await runner.cleanup()
