import asyncio
import signal
from contextlib import AsyncExitStack

import nats
import pytest

from bot.cluster.broker import Broker
from bot.cluster.channel import LARGEST_MESSAGE, Channel
from bot.cluster.gateway import OwnersClocks
from bot.operations.process import background
from bot.settings import Settings
from tests.bot.cluster.machines import Nats, needs_nats, until


@pytest.fixture
async def ends():
    """Two running channels. The second's calls are put on a queue."""
    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(Nats())
        client = await stack.enter_async_context(await nats.connect(server.url))
        near, far = [await stack.enter_async_context(Channel(client)) for _ in range(2)]
        heard = asyncio.Queue()
        far.methods = {"say": heard.put_nowait}
        runs = [
            asyncio.create_task(one.run(other.inbox, lambda: None))
            for one, other in ((near, far), (far, near))
        ]
        yield near, heard, runs
        for run in runs:
            run.cancel()
        await asyncio.wait(runs)


@needs_nats
async def test_calls_of_any_size_come_whole_and_in_order(ends):
    near, heard, _ = ends
    said = ["a\nb", "я" * 4 * LARGEST_MESSAGE, *range(1000)]
    for each in said:
        near.call("say", each)
    assert [await asyncio.wait_for(heard.get(), 30) for _ in said] == said


@needs_nats
async def test_after_a_lost_message_no_call_acts_and_both_ends_know(ends):
    near, heard, runs = ends
    near._sent += 1
    near.call("say", "too late")
    assert await asyncio.gather(*runs) == ["it has hung up", "a message was lost"]
    assert heard.empty()


@needs_nats
@pytest.mark.slow
async def test_a_channel_ends_though_nats_has_stalled_with_much_unsent():
    async with Nats() as server:
        broker = Broker(Settings(_env_file=None, nats_url=server.url), "test")
        async with background(broker.stay_connected()):
            await until(lambda: asyncio.sleep(0, broker.client.is_connected))
            async with Channel(broker.client) as channel:
                server.process.send_signal(signal.SIGSTOP)
                running = channel.run("nobody", lambda: channel.call("say", "x" * 8_000_000))
                assert await asyncio.wait_for(running, 60)


def test_a_gateways_clock_is_as_late_as_the_owners_last_beat():
    """Or a player would time out on a frame that is still on its way."""
    owners = OwnersClocks(speedup=1)
    owners.set(1000, 5000)
    owners.set(900, 4900)
    assert 900 <= owners.clocks.steady() < 1000
