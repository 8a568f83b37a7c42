"""`durak sandbox`: the unchanged bot, a local Telegram, and a web page to play on."""

import asyncio
import os
import secrets
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import app
from bot.errors import OperatorError
from bot.operations.logs import start_logging
from bot.sandbox import Telegram, serve
from bot.sandbox.page import Room, serve_page
from bot.settings import Settings, load_settings

PASSED_ON = ("TURN_SECONDS", "SPEEDUP", "LOG_LEVEL")
HIGHEST_PORT = 65_535


def demo(port: int) -> None:
    """Run until Ctrl+C or SIGTERM, and leave nothing behind. Port 0 is any free one."""
    if not 0 <= port <= HIGHEST_PORT:
        raise OperatorError(f"there is no port {port}; choose one from 1 to {HIGHEST_PORT}")
    asyncio.run(app.until_signalled(_run(port)))


def sandbox_settings(**own: object) -> Settings:
    """The defaults, `own` and `PASSED_ON`. The operator's other settings are never read."""
    passed_on = {name.lower(): value for name in PASSED_ON if (value := os.environ.get(name))}
    # No variable can have "=" in its name, so this prefix hides the whole environment.
    return load_settings(_env_file=None, _env_prefix="=", **passed_on, **own)


async def _run(port: int) -> None:
    # The token is all that guards the Bot API's port from other sites and programs.
    token = f"123456:{secrets.token_urlsafe()}"
    room = Room(Telegram(token, speedup=sandbox_settings().speedup, keep_calls=False))
    async with AsyncExitStack() as stack:
        address = await _open_page(stack, room, port)
        folder = stack.enter_context(TemporaryDirectory(prefix="durak-sandbox-"))
        settings = sandbox_settings(
            bot_token=token,
            bot_api_url=await stack.enter_async_context(serve(room.telegram)),
            database_path=Path(folder, "durak.db"),
            admin_ids={room.admin.id},
            operator_contact="the sandbox's first user",
            payments=True,
        )
        start_logging(settings.log_level, token)
        print(f"Play Durak at {address} (Ctrl+C stops the sandbox)", flush=True)
        await app.serve(settings)


async def _open_page(stack: AsyncExitStack, room: Room, port: int) -> str:
    try:
        return await stack.enter_async_context(serve_page(room, port))
    except OSError as error:
        reason = os.strerror(error.errno).lower() if error.errno else str(error)
        raise OperatorError(f"cannot use port {port}: {reason}; try another with --port") from None
