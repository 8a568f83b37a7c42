"""A bot that looks healthy is healthy."""

import logging

from aiohttp import ClientSession, web
from aiohttp.test_utils import unused_port

from bot.sandbox.server import listen
from tests.bot.operations.test_operations import fetch, look_at_queue


async def metric(port, name):
    _, text = await fetch("GET", port, "/metrics")
    return next(float(line.split()[1]) for line in text.splitlines() if line.startswith(name))


async def test_a_failing_webhook_shows_until_updates_arrive_again(world, port, caplog):
    hook_port, broken = unused_port(), True

    async def forward(request):
        if broken:
            return web.Response(status=502)
        address, body = f"http://127.0.0.1:{hook_port}/", await request.read()
        async with http.post(address, data=body, headers=request.headers) as answer:
            return web.Response(status=answer.status)

    proxy = web.Application()
    proxy.add_routes([web.post("/", forward)])
    async with ClientSession() as http, listen(proxy, 0) as url:
        await world.restart(webhook_url=url, webhook_port=hook_port, metrics_port=port)
        world.expects_errors, north = True, world.person("North")
        world.telegram.say(north.user, north.chat, "/start")
        await world.telegram.until(lambda: "502 Bad Gateway" in caplog.text)
        status, text = await fetch("GET", port, "/healthz")
        assert (status, text) == (503, "Telegram cannot deliver to the webhook\n")
        assert await metric(port, "durak_webhook_failing") == 1

        broken = False
        await world.settle()
        await look_at_queue(world)
        assert world.telegram.webhook.last_error, "Telegram still reports it"
        assert await fetch("GET", port, "/healthz") == (200, "ok\n")
        assert await metric(port, "durak_webhook_failing") == 0


async def test_a_failed_backup_shows_until_one_succeeds(world, port, tmp_path, caplog):
    (folder := tmp_path / "backups").touch()
    world.expects_errors = True
    await world.restart(backup_folder=folder, metrics_port=port)
    assert "the scheduled backup failed" in caplog.text
    assert await fetch("GET", port, "/healthz") == (503, "the last backup failed\n")
    assert await metric(port, "durak_backup_failing") == 1
    assert await metric(port, "durak_last_backup") == 0

    folder.unlink()
    await world.wait(60, step=30)
    assert await fetch("GET", port, "/healthz") == (200, "ok\n")
    await world.restart()
    assert await metric(port, "durak_backup_failing") == 0
    assert 0 <= world.clocks.now() - await metric(port, "durak_last_backup") < 120


async def test_the_start_is_summed_up_in_one_line_without_secrets(world, port, caplog):
    caplog.set_level(logging.INFO, "bot.app")
    url = f"http://127.0.0.1:{port}/secret-path"
    await world.restart(
        webhook_url=url, webhook_port=port, admin_ids={1, 2}, scheduled_backups=False
    )
    (line,) = (record.getMessage() for record in caplog.records if record.name == "bot.app")
    for fact in ("version: 1.", "webhook at 127.0.0.1;", "backups: off", "moderators: 2"):
        assert fact in line
    assert "secret-path" not in line


async def test_people_learn_their_own_id_but_only_in_private(world):
    (north,) = await world.gather(1)
    await north.say("/privacy")
    assert f"Your Telegram id: {north.user.id}" in north.last
    await north.say("/privacy", world.group)
    assert "My data" in world.last
    assert str(north.user.id) not in world.last
