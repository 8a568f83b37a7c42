import shutil
import sys

import pytest

from tests.bot.story.process import DURAK
from tests.deployment.server import Server, blocks


@pytest.fixture
async def configured(tmp_path):
    """A server after the page's third step, with nothing started."""
    if not (shutil.which("caddy") and shutil.which("litestream")):
        pytest.skip("caddy and litestream are not on PATH; .ci/run shows how to install them")
    async with Server(tmp_path) as server:
        for program, target in {
            "opt/durak/bin/durak": DURAK,
            "opt/durak/bin/python": sys.executable,
            "usr/bin/litestream": shutil.which("litestream"),
        }.items():
            (tmp_path / program).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / program).symlink_to(target)
        # The page's example values, but for those that the test has its own of.
        (example,) = blocks("1. Your values")
        await server.paste(example, *blocks("3. Configure"), **server.values)
        yield server
