import gc
import socket
import ssl
from functools import cache

import pytest


async def _close_at_once(session):
    """aiogram would wait a quarter of a second for TLS, which no test uses."""
    if session._session:
        await session._session.close()


@pytest.fixture(scope="session", autouse=True)
def _quicker():
    """Every bot would load all root certificates, and every collection walk aiogram's models."""
    gc.freeze()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ssl, "create_default_context", cache(ssl.create_default_context))
        patch.setattr("aiogram.client.session.aiohttp.AiohttpSession.close", _close_at_once)
        yield


@pytest.fixture
def port():
    """A free one, on loopback."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
