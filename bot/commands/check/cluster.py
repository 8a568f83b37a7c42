"""Whether NATS lets the bot in, keeps others out, and has gateways and workers on it."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress

import orjson
from nats.aio.client import Client
from nats.errors import Error as NatsError

from bot.cluster.broker import SERVICE, VERSION, address_of, is_local
from bot.commands.check.findings import Finding, fail, note, ok
from bot.errors import OperatorError
from bot.settings import Settings

ROLL_CALL_SECONDS = 1
_SETUP = "See “Add a second machine” in docs/server.md."


async def findings(settings: Settings) -> AsyncIterator[Finding]:
    if not settings.nats_url:
        return
    client, errors = Client(), list[Exception]()

    async def remember(error: Exception) -> None:
        errors.append(error)

    try:
        address = address_of(settings)
        await client.connect(
            **address, max_reconnect_attempts=1, reconnect_time_wait=0, error_cb=remember
        )
        parts = await _roll_call(client)
    except (NatsError, OSError, OperatorError) as error:
        why = str(errors[0] if errors else error) or "timed out"
        advice = "Check that nats-server runs, and its address, password and certificate."
        yield fail("NATS_URL", f"does not let the bot in ({why})", advice)
        return
    finally:
        await client.close()
    yield _safety(settings, has_login="user" in address or "token" in address)
    for finding in _of_parts(settings, parts):
        yield finding


async def _roll_call(client: Client) -> list[dict[str, str]]:
    answers, parts = await client.subscribe(inbox := client.new_inbox()), []
    await client.publish(f"$SRV.PING.{SERVICE}", reply=inbox)
    with suppress(TimeoutError):
        async with asyncio.timeout(ROLL_CALL_SECONDS):
            async for answer in answers.messages:
                parts += [orjson.loads(answer.data)["metadata"]] if answer.data else []
    return parts


def _safety(settings: Settings, *, has_login: bool) -> Finding:
    if settings.nats_is_encrypted and has_login:
        return ok("NATS_URL", "lets the bot in by a password, over TLS")
    if is_local(settings):
        return note("NATS_URL", "is safe only while NATS listens on this machine alone", _SETUP)
    return fail("NATS_URL", "carries players' hands, and needs both TLS and a password", _SETUP)


def _of_parts(settings: Settings, parts: list[dict[str, str]]) -> Iterator[Finding]:
    for part in parts:
        if part["version"] != VERSION:
            fact = f"the {part['role']} on {part['host']} is version {part['version']}"
            yield fail("NATS", fact, f"Install {VERSION} there too, and restart it.")
    count = Counter(part["role"] for part in parts if part["version"] == VERSION)
    fact = f"gateways: {count['gateway']}; workers: {count['worker']}"
    if settings.needs_a_gateway and not count["gateway"]:
        yield fail("NATS", fact, "Start `durak gateway`, or set the bot's own APP_PORT.")
    else:
        yield ok("NATS", fact)
