"""Whether the public addresses lead to the bot, as seen from this machine."""

from collections.abc import AsyncIterator
from http import HTTPStatus

from aiohttp import (
    ClientError,
    ClientSession,
    ClientSSLError,
    ClientTimeout,
    WSServerHandshakeError,
)

from bot.commands.check.findings import Finding, fail, note, ok
from bot.settings import Settings

ANSWER_SECONDS = 10
# Found in the app's page, and not in a page that the proxy serves itself.
_LANDMARK = b'<div id="connection"'


async def findings(settings: Settings) -> AsyncIterator[Finding]:
    async with ClientSession(timeout=ClientTimeout(ANSWER_SECONDS)) as http:
        if settings.webhook_url:
            yield await _webhook(http, settings)
        if settings.app_url:
            yield await _app(http, settings)
        else:
            yield note("APP_URL", "not set", "Set it to switch the Mini App on.")


async def _webhook(http: ClientSession, settings: Settings) -> Finding:
    try:
        async with http.post(str(settings.webhook_url), allow_redirects=False) as answer:
            # That is the bot's answer to a request without the secret.
            if answer.status == HTTPStatus.UNAUTHORIZED:
                return ok("WEBHOOK_URL", "answers, and asks for the secret")
    except (ClientError, TimeoutError) as error:
        return _unreachable("WEBHOOK_URL", error)
    return _misdirected("WEBHOOK_URL", answer.status, settings.webhook_host, settings.webhook_port)


async def _app(http: ClientSession, settings: Settings) -> Finding:
    url = settings.app_url
    try:
        async with http.get(str(url)) as page:
            if _LANDMARK not in await page.read():
                return _misdirected("APP_URL", page.status, settings.app_host, settings.app_port)
        async with http.ws_connect(f"{url}socket"):
            return ok("APP_URL", f"{url} serves the page and upgrades to a socket")
    except WSServerHandshakeError as error:
        return fail(
            "APP_URL",
            f"serves the page, but answers {error.status} when asked for a socket",
            "Have the proxy pass WebSockets: the headers Upgrade and Connection, over HTTP/1.1.",
        )
    except (ClientError, TimeoutError) as error:
        return _unreachable("APP_URL", error)


def _misdirected(setting: str, status: int, host: str, port: int) -> Finding:
    return fail(
        setting,
        f"answers {status}, which is not the bot's answer",
        f"Start the bot, and have the proxy pass this address to {host}:{port}.",
    )


def _unreachable(setting: str, error: Exception) -> Finding:
    if isinstance(error, ClientSSLError):
        advice = (
            "The proxy needs a valid certificate for this name. Its log may say why it has none."
        )
    else:
        advice = "Check the name's DNS record, the firewall, and that the proxy runs."
    return fail(setting, f"does not answer ({str(error) or 'timed out'})", advice)
