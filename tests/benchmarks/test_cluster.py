"""The owner and its gateways, on a real nats-server. TABLES and SECONDS_A_RUN size a run."""

import asyncio

import pytest

from bot.settings import Settings
from tests.benchmarks.app_tables import SECONDS, TABLES
from tests.benchmarks.driver import driving
from tests.benchmarks.load import BEAT_SECONDS, cpu_seconds, megabytes
from tests.benchmarks.phones import crowd_at
from tests.benchmarks.seeding import seed_games
from tests.benchmarks.test_scale import relay
from tests.bot.cluster.machines import Cluster, needs_nats, until

pytestmark = [pytest.mark.benchmark, needs_nats, pytest.mark.usefixtures("many_sockets")]


@pytest.fixture
async def cluster(tmp_path):
    async with Cluster(tmp_path, speedup=1) as cluster:
        yield cluster
    assert "ERROR" not in cluster.log.read_text()


@pytest.mark.parametrize("count", [1, 2, 4])
async def test_gateways_beside_a_bare_relay(cluster, count, port):
    """Each gateway has a quarter of TABLES, as it would have a machine of its own."""
    seated = await seed_games(cluster, tables := TABLES * count // 4)
    launches = [[cluster.telegram.init_data(u, token) for u in users] for token, users in seated]
    gateways = [await cluster.gateway() for _ in range(count)]
    cluster.bot = await cluster.launch()
    for gateway in gateways:
        await until(gateway.serves)
    others = [cluster.nats.process, *(gateway.process for gateway in gateways)]
    async with crowd_at([gateway.port for gateway in gateways], launches) as crowd:
        await crowd.connected(cluster.bot)
        await asyncio.sleep(BEAT_SECONDS)
        before = list(map(cpu_seconds, others))
        figures = await crowd.measure(cluster.bot, asyncio.sleep(SECONDS))
        spent = [cpu_seconds(each) - cpu for each, cpu in zip(others, before, strict=True)]
        memory = megabytes(gateways[0].process)
    broker, *each = (1000 * seconds / len(figures.answers) for seconds in spent)
    print(f"\n{tables} tables at {count} gateways; the owner: {figures}")
    print(
        f"ms CPU a move: all gateways {sum(each):.2f}, NATS {broker:.2f}; a gateway {memory:.0f} MB"
    )
    for process in cluster, *gateways:
        await process.kill()
    cluster.port, cluster.environment["APP_PORT"] = port, str(port)
    bare, _ = await relay(cluster, crowd)
    print(f"the relay {bare.cpu_ms:.2f}; the owner against it: {figures.cpu_ms / bare.cpu_ms:.2f}")
    assert not figures.drops


async def test_the_owner_alone_under_a_light_driver(cluster):
    seated = await seed_games(cluster, TABLES)
    cluster.bot = await cluster.launch()
    await cluster.until_logged("connected to NATS")
    settings = Settings(_env_file=None, bot_token=cluster.telegram.token, nats_url=cluster.nats.url)
    async with driving(settings, [users for _, users in seated]) as driver:
        await asyncio.sleep(2 * BEAT_SECONDS)
        figures = await driver.measure(cluster.bot, asyncio.sleep(SECONDS))
    print(f"\n{TABLES} tables over NATS: {figures}")
    assert not figures.drops
