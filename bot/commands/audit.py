"""`durak audit`: check that the ledger balances. The bot may be running."""

import asyncio
from pathlib import Path

from bot.errors import OperatorError
from storage.audit import faults
from storage.database import snapshot
from storage.schema import UnusableDatabase


async def faults_in(path: Path) -> list[str]:
    try:
        async with snapshot(path) as db:
            return [fault async for fault in faults(db)]
    except UnusableDatabase as error:
        raise OperatorError(f"cannot read the database {path}: {error}") from None


def audit(path: Path) -> int:
    """Print what is wrong, and return the exit status."""
    found = asyncio.run(faults_in(path))
    print(*found or ["The books balance: ledger, escrows and ratings agree."], sep="\n")
    return 1 if found else 0
