import logging

import pytest

from bot.commands.audit import faults_in
from tests.bot.story.world import World


@pytest.fixture
async def world(request, tmp_path, caplog):
    """Whatever a test does, no hidden card is shown, no call refused and no error logged,
    and the books balance."""
    caplog.set_level(logging.ERROR, "apscheduler")
    options = request.node.get_closest_marker("world")
    async with World(tmp_path, **(options.kwargs if options else {})) as world:
        yield world
    assert not await faults_in(world.database_path)
    world.secrecy.check()
    assert not world.secrecy.leaks
    assert world.expects_refusals or not world.refused_calls
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert world.expects_errors or not errors
