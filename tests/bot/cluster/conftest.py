import pytest

from tests.bot.cluster.machines import Cluster


@pytest.fixture
async def cluster(tmp_path):
    async with Cluster(tmp_path) as cluster:
        yield cluster
    assert "Traceback" not in cluster.log.read_text()
