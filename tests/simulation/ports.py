"""The bot's own HTTP ports, without HTTP: a request is a call of the route's handler."""

import asyncio
import math
import time
from contextlib import asynccontextmanager, contextmanager
from contextvars import copy_context

from bot.miniapp.proxy import ANSWER_SECONDS

SHUTDOWN_SECONDS = 2


class Ports:
    """Each is known by the name of its setting."""

    def __init__(self):
        self._open = {}
        self.proxy_died_at = -math.inf
        self._deaths = []
        """One for each cause that the Mini App's proxy is down for: whether it is a silent one."""
        self._echo_cut = False

    @property
    def proxy_dead(self):
        return bool(self._deaths)

    @contextmanager
    def dead_proxy(self, *, silent):
        self.proxy_died_at, self._echo_cut = time.time(), True
        self._deaths.append(silent)
        try:
            yield
        finally:
            self._deaths.remove(silent)

    async def echo(self, *, anew):
        """The bot's socket to itself. Like a page's, it does not outlive the proxy."""
        if anew:
            self._echo_cut = self.proxy_dead
        if (cut := self._echo_cut) and any(self._deaths):
            await asyncio.sleep(ANSWER_SECONDS)
        return not cut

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
