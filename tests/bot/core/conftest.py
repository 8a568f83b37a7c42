import logging

import pytest

from bot.commands.audit import faults_in
from tests.bot.core.bench import Bench


@pytest.fixture
async def bench(request, tmp_path, caplog):
    """Whatever a test does, no error is logged unless it clears the log, and the books balance."""
    options = request.node.get_closest_marker("bench")
    async with Bench(tmp_path, **(options.kwargs if options else {})) as bench:
        yield bench
    assert not await faults_in(bench.path)
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
