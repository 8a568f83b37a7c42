import gc
import inspect
import socket
import ssl
from functools import cache

import pytest
from aiogram.dispatcher.event.handler import CallableObject
from aiogram.filters import Filter
from aiogram.methods import Response


async def _close_at_once(session):
    """aiogram would wait a quarter of a second for TLS, which no test uses."""
    if session._session:
        await session._session.close()


def _inspect_once(inspect_callback):
    """aiogram reads the signatures of some 500 handlers and filters at each start of the bot."""
    known = {}

    def post_init(self):
        callback = inspect.unwrap(self.callback)
        code = getattr(callback, "__code__", None) or (
            isinstance(callback, Filter) and type(callback)
        )
        key = code, inspect.ismethod(callback)
        if not code or key not in known:
            inspect_callback(self)
            known[key] = self.awaitable, self.params, self.varkw
        self.awaitable, self.params, self.varkw = known[key]

    return post_init


@pytest.fixture(scope="session", autouse=True)
def _quicker():
    """Do once what libraries would do again for every bot, and collect garbage seldom."""
    gc.freeze()
    gc.set_threshold(10_000)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ssl, "create_default_context", cache(ssl.create_default_context))
        patch.setattr("aiogram.client.session.aiohttp.AiohttpSession.close", _close_at_once)
        patch.setattr(CallableObject, "__post_init__", _inspect_once(CallableObject.__post_init__))
        # pydantic holds `Response[Message]` and the like only weakly, and would build them anew.
        patch.setattr(Response, "__class_getitem__", cache(Response.__class_getitem__))
        yield


@pytest.fixture
def port():
    """A free one, on loopback."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
