"""The bot's own HTTP ports, without HTTP: a request is a call of the route's handler."""

import asyncio
from contextlib import asynccontextmanager
from contextvars import copy_context

SHUTDOWN_SECONDS = 2


class Ports:
    """Each is known by the name of its setting."""

    def __init__(self):
        self._open = {}
        self.proxy_dead = False
        """Whether the Mini App's address leads nowhere."""

    async def echo(self, **_):
        return not self.proxy_dead

    def is_open(self, setting):
        return setting in self._open

    @asynccontextmanager
    async def listening(self, routes, _host, _port, setting):
        """Serves the first route only: the webhook's, or the socket's."""
        handlers = {}
        self._open[setting] = next(iter(routes)).handler, copy_context(), handlers
        try:
            yield
        finally:
            del self._open[setting]
            if handlers:
                await asyncio.wait(handlers, timeout=SHUTDOWN_SECONDS)
            for task in handlers:
                task.cancel()

    def request(self, setting, request):
        """The handler's task, which dies with the bot's process. None if nobody listens."""
        if not self.is_open(setting):
            return None
        handler, context, handlers = self._open[setting]
        task = context.run(asyncio.create_task, handler(request))
        handlers[task] = None
        task.add_done_callback(handlers.pop)
        return task
