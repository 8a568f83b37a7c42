"""docs/server.md with a second machine: two roots, on two addresses of the loopback."""

import asyncio
import re
import secrets
import shlex
import shutil

import nats
import pytest

from tests.bot.cluster.machines import NATS_SERVER, needs_nats, until
from tests.bot.story.process import DURAK
from tests.bot.test_process import dealt
from tests.deployment.server import Server, blocks
from tests.deployment.test_restore import LOOPBACK_ONLY, open_apps, play

pytestmark = [needs_nats, pytest.mark.slow]

ADDRESSES = {"FIRST": "127.0.0.1", "SECOND": "127.0.0.2"}


async def start_caddy(machine):
    caddyfile = machine.root / "etc/caddy/Caddyfile"
    caddyfile.write_text(LOOPBACK_ONLY + caddyfile.read_text())
    await machine.spawn("caddy", "run", "--config", caddyfile)


async def start_unit(machine, instance):
    unit = (machine.root / "etc/systemd/system/durak@.service").read_text()
    *machine.command, _ = shlex.split(re.search(r"^ExecStart=(.*)", unit, re.M)[1])
    return await machine.launch(instance)


async def test_a_second_machine_takes_pages_and_jobs_and_may_be_lost(configured, tmp_path_factory):
    first, values = configured, ADDRESSES | {"NATS_PASSWORD": secrets.token_hex(32)}
    example, on_first, on_second, on_both = blocks("Add a second machine")
    async with Server(tmp_path_factory.mktemp("second")) as second:
        second.values = first.values
        second.ports |= {port: first.ports[port] for port in ("8443", "4222")}
        (second.root / "opt/durak/bin").mkdir(parents=True)
        (second.root / "opt/durak/bin/durak").symlink_to(DURAK)
        await first.paste(example, on_first, on_both, **values)
        for file in first.root.glob("etc/durak-tls.*"):
            shutil.copy2(file, second.root / "etc")
        await second.paste(example, on_second, on_both, **values)

        await first.spawn(NATS_SERVER, "-c", first.root / "etc/nats-server.conf")
        gateway, _ = [await start_unit(second, name) for name in ("gateway", "worker")]
        for machine in first, second:
            await start_caddy(machine)
        await first.start()

        async def all_are_there():
            report = await first.paste("durak check || true")
            return "gateways: 1; workers: 1" in report and "ok    APP_URL" in report

        await until(all_are_there)
        assert "by a password, over TLS" in await first.paste("durak check || true")
        with pytest.raises((OSError, nats.errors.Error)):
            await nats.connect(f"127.0.0.1:{first.ports['4222']}", allow_reconnect=False)

        await asyncio.sleep(3)  # for Caddy's next look at the gateway
        people = await dealt(first, 3, "deck=52 stake=0")
        pages = await open_apps(first, people * 2)
        assert await play(first, pages[:3], 1)
        gateway.kill()
        await gateway.wait()
        await asyncio.sleep(1)
        assert {bool(page.close_code) for page in pages} == {True, False}
        assert await play(first, await open_apps(first, people), 1)
    assert "Traceback" not in first.log.read_text() + second.log.read_text()
