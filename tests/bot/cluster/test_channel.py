import asyncio
from contextlib import AsyncExitStack

import nats
import pytest

from bot.cluster.channel import LARGEST_MESSAGE, Channel
from bot.cluster.gateway import OwnersClocks
from tests.bot.cluster.machines import Nats, needs_nats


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


def test_a_late_beat_does_not_turn_the_owners_clock_back():
    owners = OwnersClocks(speedup=1)
    owners.set(1000, 5000)
    before = owners.clocks.steady()
    owners.set(998, 4998)
    assert 1000 <= before <= owners.clocks.steady()
