"""A server in a folder, set up by the shell blocks of docs/server.md."""

import asyncio
import os
import re
import secrets
import shlex
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from uuid import uuid4

from aiohttp import ClientSession
from aiohttp.test_utils import unused_port

from tests.bot.story.process import QUIET_SECONDS, Process, _kill

CHECKOUT = Path(__file__).parents[2]
PAGE = (CHECKOUT / "docs/server.md").read_text(encoding="utf-8")
FOLDERS = ("etc/systemd/system", "etc/caddy", "usr/local/bin", "opt")
# The tests start the services themselves, and everything runs as the tests' own user.
STAND_INS = {
    "systemctl": "",
    "runuser": 'shift 3; exec "$@"',
    "install": f'exec {shutil.which("install")} $(echo "$@" | sed "s/-[og] [a-z]*//g")',
    "apt-get": "",
}


def blocks(heading):
    section = re.search(rf"^## {re.escape(heading)}\n(.*?)(?=^##|\Z)", PAGE, re.M | re.S)[1]
    return re.findall(r"^```sh\n(.*?)^```", section, re.M | re.S)


class Server(Process):
    def __init__(self, root):
        super().__init__(root / "var/lib/durak", speedup=20)
        self.root, self.log = root, root / "log"
        self.command = (root / "opt/durak/bin/durak",)
        self.ports = {port: str(unused_port()) for port in ("8081", "8082", "8083", "8443", "4222")}
        self.app_url = f"http://127.0.0.1:{unused_port()}/"
        self.values = {
            "REPOSITORY": str(CHECKOUT),
            "DOMAIN": self.app_url.rstrip("/"),
            "TOKEN": self.environment.pop("BOT_TOKEN"),
            "REPLICA": (root / "bucket").as_uri(),
            "KEY": secrets.token_hex(32),
        }
        self.environment |= {"WEBHOOK_PORT": self.ports["8081"], "APP_PORT": self.ports["8082"]}
        for folder in FOLDERS:
            (root / folder).mkdir(parents=True)
        for name, script in STAND_INS.items():
            self.stand_in(name, script)

    def stand_in(self, name, script):
        (program := self.root / "usr/local/bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)

    async def __aenter__(self):
        await super().__aenter__()
        self.http = await self._stack.enter_async_context(ClientSession())
        return self

    async def paste(self, *scripts, **values):
        """Run the page's lines under this root, on free ports, without TLS. Returns the output."""
        script = re.sub(r"(?<![\w/])/(?=(etc|var|opt|usr)/)", f"{self.root}/", "\n".join(scripts))
        script = re.sub(r"\b(808[123]|8443|4222)\b", lambda found: self.ports[found[0]], script)
        script = script.replace("https://$DOMAIN", "$DOMAIN")
        for name, value in values.items():
            script = re.sub(rf"^{name}=.*", f"{name}={shlex.quote(value)}", script, flags=re.M)
        path = f"{self.root}/usr/local/bin:{os.environ['PATH']}"
        environment = os.environ | self.environment | self.values | {"PATH": path}
        return await run("bash", "-ec", script, cwd=self.root, env=environment)

    async def spawn(self, *command):
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.root)}
        with (self.root / f"{Path(command[0]).name}.log").open("a") as log:
            process = await asyncio.create_subprocess_exec(
                *command, env=environment, stdout=log, stderr=log
            )
        self._stack.push_async_callback(_kill, process)
        return process

    async def start_litestream(self):
        unit = (self.root / "etc/systemd/system/litestream.service").read_text()
        *before, main = map(shlex.split, re.findall(r"^ExecStart(?:Pre)?=(.*)", unit, re.M))
        for command in before:
            await run(*command)
        self.litestream = await self.spawn(*main)

    async def fetch_replica(self):
        copy, config = self.root / f"{uuid4()}.db", self.root / "etc/litestream.yml"
        await run("litestream", "restore", "-config", config, "-o", copy, self.database_path)
        return copy

    async def settle(self):
        """A webhook's looks at its queue never end, so they do not count."""
        async with asyncio.timeout(60):
            while True:
                since = len(self.telegram.calls)
                await asyncio.sleep(QUIET_SECONDS)
                methods = {call.method for call in self.telegram.calls[since:]}
                if methods <= {"getWebhookInfo"} and not self.telegram.updates.pending:
                    return

    async def stop(self):
        self.bot.terminate()
        assert await self.bot.wait() == 0


async def run(*command, **options):
    process = await asyncio.create_subprocess_exec(
        *command, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT, **options
    )
    try:
        async with asyncio.timeout(300):
            output = (await process.communicate())[0].decode()
    finally:
        await _kill(process)
    assert process.returncode == 0, output
    return output


def rows(database, query):
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as db:
        return db.execute(query).fetchall()
