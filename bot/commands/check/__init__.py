"""`durak check`: try out what a first day needs, and say what to do about each fault.

The bot may be running, so nothing here takes updates, changes the webhook or locks the database.
"""

import asyncio
from collections.abc import AsyncIterator

from bot.commands.check import addresses, cluster, data, telegram
from bot.commands.check.findings import Finding, Verdict
from bot.settings import Settings


def check(settings: Settings, chat_id: int | None) -> int:
    """Print each finding as it is made, and return the exit status."""
    return asyncio.run(report(settings, chat_id))


async def report(settings: Settings, chat_id: int | None) -> int:
    secret = settings.bot_token and settings.require_token().partition(":")[2]
    failed = False
    async for finding in _findings(settings, chat_id):
        # People paste this output when they ask for help, and errors can quote the token.
        print(str(finding).replace(secret, "[hidden]") if secret else finding, flush=True)
        failed |= finding.verdict is Verdict.FAIL
    return int(failed)


async def _findings(settings: Settings, chat_id: int | None) -> AsyncIterator[Finding]:
    for part in (
        telegram.findings(settings, chat_id),
        addresses.findings(settings),
        cluster.findings(settings),
        data.findings(settings),
    ):
        async for finding in part:
            yield finding
