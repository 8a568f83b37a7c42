"""A real nats-server, with the real bot, gateways and workers round it."""

import asyncio
import os
import shutil
from contextlib import suppress

import pytest
from aiohttp import ClientError, ClientSession
from aiohttp.test_utils import unused_port

from tests.bot.story.process import Process, _kill

NATS_SERVER = shutil.which("nats-server", path=f"{os.environ['PATH']}:/usr/sbin")
needs_nats = pytest.mark.skipif(not NATS_SERVER, reason="nats-server is not installed")


async def until(condition, seconds=90):
    """`condition` is awaited again and again."""
    async with asyncio.timeout(seconds):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


class Nats:
    def __init__(self, *options):
        self.port, self._options = unused_port(), options
        self.url = f"nats://127.0.0.1:{self.port}"

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    async def start(self):
        self.process = await asyncio.create_subprocess_exec(
            *(NATS_SERVER, "-a", "127.0.0.1", "-p", str(self.port), *self._options),
            stderr=asyncio.subprocess.DEVNULL,
        )
        await until(self._listens)

    async def kill(self):
        await _kill(self.process)

    async def _listens(self):
        with suppress(ConnectionError):
            _, writer = await asyncio.open_connection("127.0.0.1", self.port)
            writer.close()
            return True
        return False


class Cable:
    """Leads to a port. While it is cut nothing passes, and neither end is told."""

    def __init__(self, port):
        self._port, self._whole, self._tasks = port, asyncio.Event(), set()
        self.mend()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._carry, "127.0.0.1", 0)
        self.url = f"nats://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for task in self._tasks:
            task.cancel()

    def cut(self):
        self._whole.clear()

    def mend(self):
        self._whole.set()

    async def _carry(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        with suppress(ConnectionError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(self._pump(reader, far_writer), self._pump(far_reader, writer))
        writer.close()

    async def _pump(self, reader, writer):
        try:
            while data := await reader.read(65536):
                await self._whole.wait()
                writer.write(data)
        finally:
            writer.close()


class Gateway:
    def __init__(self, cluster, **environment):
        self._cluster, self.port = cluster, unused_port()
        self._environment = {"APP_PORT": str(self.port), **environment}
        self.url = f"http://127.0.0.1:{self.port}/"

    async def launch(self):
        self.process = await self._cluster.launch("gateway", **self._environment)

    async def kill(self):
        await _kill(self.process)

    async def serves(self):
        return (await self._cluster.get(self.url))[0] == 200


class Cluster(Process):
    """The bot has no port of its own for the Mini App."""

    async def __aenter__(self):
        await super().__aenter__()
        self.http = await self._stack.enter_async_context(ClientSession())
        self.nats = await self._stack.enter_async_context(Nats())
        self.app_url, self._metrics_port = f"http://127.0.0.1:{unused_port()}/", unused_port()
        self.environment |= {
            "NATS_URL": self.nats.url,
            "APP_URL": self.app_url,
            "METRICS_PORT": str(self._metrics_port),
        }
        return self

    async def cable(self):
        return await self._stack.enter_async_context(Cable(self.nats.port))

    async def gateway(self, **environment):
        await (gateway := Gateway(self, **environment)).launch()
        return gateway

    async def connect_to(self, gateway, init_data):
        self.app_url = gateway.url
        return await self.connect(init_data)

    async def get(self, url):
        with suppress(ClientError):
            async with self.http.get(url) as answer:
                return answer.status, await answer.text()
        return None, ""

    async def health(self):
        return (await self.get(f"http://127.0.0.1:{self._metrics_port}/healthz"))[1].strip()

    async def metric(self, name):
        _, text = await self.get(f"http://127.0.0.1:{self._metrics_port}/metrics")
        values = (
            line.split()[1] for line in text.splitlines() if line.startswith(f"durak_{name} ")
        )
        return float(next(values, "nan"))

    async def until_metric(self, name, wanted):
        async def reached():
            return wanted(await self.metric(name))

        await until(reached)

    async def until_logged(self, text):
        async def logged():
            return text in self.log.read_text()

        await until(logged)
