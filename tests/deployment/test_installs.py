"""The package as operators get it, run outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import tomllib

import pytest
from packaging.version import Version

from bot.miniapp.pages import STATIC
from tests.deployment.server import CHECKOUT, Server, blocks, rows, run

RELEASE = "4a95f12"
UV = os.environ.get("UV") or shutil.which("uv")

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not UV, reason="uv is not on PATH")]


def git(*arguments):
    if not shutil.which("git"):
        return ""
    done = subprocess.run(["git", *arguments], cwd=CHECKOUT, capture_output=True, text=True)
    return "" if done.returncode else done.stdout.strip()


@pytest.fixture
async def server(tmp_path, monkeypatch):
    """It has neither Caddy nor Litestream."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    async with Server(tmp_path) as server:
        await server.paste(blocks("3. Configure")[0])
        server.app_url = f"http://127.0.0.1:{server.ports['8082']}/"
        server.environment["APP_URL"] = server.app_url
        server.environment["WEBHOOK_URL"] = f"http://127.0.0.1:{server.ports['8081']}/"
        server.stand_in("litestream", "")
        yield server


async def assert_has_the_locked_libraries(server, lock):
    locked = {(p["name"], p.get("version")) for p in tomllib.loads(lock)["package"]}
    listed = await run(UV, "pip", "list", "-q", "--format=json", "-p", server.root / "opt/durak")
    installed = {p["name"]: p["version"] for p in json.loads(listed)}
    unlocked = {name for name, _ in installed.items() - locked}
    assert "aiogram" in installed
    assert unlocked <= {"durak-bot", "pip", "setuptools"}


async def assert_serves_the_app(server):
    for file in filter(os.path.isfile, STATIC.rglob("*")):
        async with server.http.get(f"{server.app_url}static/{file.relative_to(STATIC)}") as answer:
            assert answer.status == 200, file
    async with server.http.get(f"{server.app_url}words/ru") as answer:
        assert "Козырь" in await answer.text()
    page = await server.connect(server.telegram.init_data(server.person("Visitor").user))
    await page.until(lambda: page.frames)
    await page.close()


async def version(server):
    return Version(await server.paste("durak --version"))


async def test_the_images_install_step_gives_a_bot_that_serves_the_app(server, tmp_path):
    source = tmp_path / "source"
    source.mkdir()
    # What the Docker build sees.
    for line in (CHECKOUT / ".dockerignore").read_text().splitlines():
        if line.startswith("!"):
            copy = shutil.copytree if (CHECKOUT / line[1:]).is_dir() else shutil.copy
            copy(CHECKOUT / line[1:], source / line[1:])
    (step,) = re.findall(r"^RUN (.*uv sync.*)", (CHECKOUT / "Dockerfile").read_text(), re.M)
    server.stand_in("uv", f'exec {UV} "$@"')
    await server.paste("cd source", step)
    await assert_has_the_locked_libraries(server, (source / "uv.lock").read_text())
    assert await version(server) > Version("1.0.0")
    await server.start()
    await assert_serves_the_app(server)


async def test_the_first_release_is_upgraded_from_git_and_rolled_back(server):
    if not git("rev-parse", "--verify", f"{RELEASE}^{{commit}}"):
        pytest.skip("this copy of the code has no git history")
    database = server.database_path

    def contents():
        tables = ("pragma_user_version", "transfers", "moves", "players")
        return [rows(database, f"SELECT * FROM {table}") for table in tables]

    await server.paste(blocks("2. Install")[1], f"durak-install {RELEASE}")
    shutil.copy(CHECKOUT / "tests/frozen/1.0/database.sqlite3", database)
    before = contents()

    await server.paste(*blocks("Upgrade"))
    upgraded = await version(server)
    assert upgraded > Version("1.0.0")
    assert upgraded.local.startswith(f"g{git('rev-parse', 'HEAD')[:7]}")
    await assert_has_the_locked_libraries(server, git("show", "HEAD:uv.lock"))
    await server.start()
    await assert_serves_the_app(server)
    await server.stop()
    assert "to roll back, restore durak.db.schema-5" in server.log.read_text()
    assert contents() != before

    await server.paste(*(block.replace("schema-11", "schema-5") for block in blocks("Roll back")))
    assert contents() == before
    await server.start()
    (north,) = await server.gather(1)
    await server.telegram.until(lambda: north.heard)
    assert "The books balance" in await server.paste("durak audit")
    assert "Version: 1.0.0\n" in await server.paste("/opt/durak/bin/pip show durak-bot")
    await assert_has_the_locked_libraries(server, git("show", f"{RELEASE}:uv.lock"))
