import resource

import pytest

from tests.bot.story.process import Process


@pytest.fixture
def many_sockets():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


@pytest.fixture
async def stage(tmp_path, port, many_sockets):
    async with Process(tmp_path, speedup=1) as stage:
        stage.port, stage.telegram.main_web_app = port, f"http://127.0.0.1:{port}/"
        stage.environment |= {"APP_URL": stage.telegram.main_web_app, "APP_PORT": str(port)}
        yield stage
    assert "ERROR" not in stage.log.read_text()
