"""`durak sandbox`: the unchanged bot, a local Telegram, and a web page to play on."""

import asyncio
import os
import secrets
import socket
from contextlib import AsyncExitStack
from pathlib import Path
from random import SystemRandom
from tempfile import TemporaryDirectory

from pydantic import ValidationError

from bot import app
from bot.core.clocks import Clocks
from bot.errors import OperatorError
from bot.operations.logs import start_logging
from bot.operations.process import until_signalled
from bot.sandbox import Telegram, serve
from bot.sandbox.page import Room, Roster, serve_page
from bot.sandbox.server import HOST
from bot.settings import Settings, load_settings

PASSED_ON = ("TURN_SECONDS", "SPEEDUP", "LOG_LEVEL")
HIGHEST_PORT = 65_535
# Not the bot's usual durak.db, so that `--data .` cannot put pretend people among real ones.
DATABASE = "sandbox.db"
ROSTER = "sandbox.json"


def demo(port: int, data: Path | None = None) -> None:
    """Run until Ctrl+C or SIGTERM. Port 0 is any free one. Without `data`, nothing is kept."""
    if not 0 <= port <= HIGHEST_PORT:
        raise OperatorError(f"there is no port {port}; choose one from 1 to {HIGHEST_PORT}")
    asyncio.run(until_signalled(_run(port, data)))


def sandbox_settings(**own: object) -> Settings:
    """The defaults, `own` and `PASSED_ON`. The operator's other settings are never read."""
    passed_on = {name.lower(): value for name in PASSED_ON if (value := os.environ.get(name))}
    # No variable can have "=" in its name, so this prefix hides the whole environment.
    return load_settings(_env_file=None, _env_prefix="=", **passed_on, **own)


def app_port_beside(page_port: int) -> int:
    """The next port if it is free, since a browser keeps the app's saved options by port."""
    try:
        probe = socket.create_server((HOST, page_port + 1))
    except (OSError, OverflowError):
        probe = socket.create_server((HOST, 0))
    with probe:
        return int(probe.getsockname()[1])


async def _run(port: int, data: Path | None) -> None:
    # The token is all that guards the Bot API's port from other sites and programs.
    token = f"123456:{secrets.token_urlsafe()}"
    telegram = Telegram(token, speedup=sandbox_settings().speedup, keep_calls=False)
    async with AsyncExitStack() as stack:
        page = stack.enter_context(_take(port))
        folder = data or Path(stack.enter_context(TemporaryDirectory(prefix="durak-sandbox-")))
        room = _open_room(telegram, folder)
        stack.callback(asyncio.create_task(room.keep_roster(folder / ROSTER)).cancel)
        api_url = await stack.enter_async_context(serve(telegram))
        port = page.getsockname()[1]
        settings = _settings_for(room, api_url, app_port_beside(port), folder)
        telegram.main_web_app = str(settings.app_url)
        start_logging(settings.log_level, token)
        print(f"Play Durak at http://{HOST}:{port} (Ctrl+C stops the sandbox)", flush=True)
        clocks = Clocks(speedup=settings.speedup)
        bot = await stack.enter_async_context(app.running(settings, clocks, SystemRandom()))
        # The page is served last, so that a browser never finds the Mini App's port closed.
        await stack.enter_async_context(serve_page(room, page))
        await bot.receiving


def _settings_for(room: Room, api_url: str, app_port: int, folder: Path) -> Settings:
    return sandbox_settings(
        bot_token=room.telegram.token,
        bot_api_url=api_url,
        database_path=folder / DATABASE,
        admin_ids={room.admin.id},
        operator_contact="the sandbox's first user",
        payments=True,
        app_url=f"http://{HOST}:{app_port}/",
        app_port=app_port,
    )


def _take(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        reason = _reason(error)
        raise OperatorError(f"cannot use port {port}: {reason}; try another with --port") from None


def _open_room(telegram: Telegram, folder: Path) -> Room:
    file = folder / ROSTER
    try:
        folder.mkdir(parents=True, exist_ok=True)
        room = Room(telegram, Roster.read(file))
        room.roster.write(file)
    except OSError as error:
        raise OperatorError(f"cannot keep data in {folder}: {_reason(error)}") from None
    except ValidationError:
        raise OperatorError(f"{file} is damaged; mend it, or use another folder") from None
    return room


def _reason(error: OSError) -> str:
    return os.strerror(error.errno).lower() if error.errno else str(error)
