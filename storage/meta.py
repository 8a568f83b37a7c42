"""Single values that belong to the database as a whole."""

from storage.copies import COPY_MARK
from storage.database import Reader, Transaction


async def is_restored(db: Reader) -> bool:
    """Whether the file is a copy on which no bot has run yet."""
    return await db.value("PRAGMA application_id") == COPY_MARK and not await alive_at(db)


def end_restore(tx: Transaction) -> None:
    tx.queue("PRAGMA application_id = 0")


async def alive_at(db: Reader) -> float:
    """When the bot last heard from Telegram. In a backup it is 0: any time may have passed."""
    return await db.value("SELECT value FROM meta WHERE name = 'alive_at'") or 0


def set_alive_at(tx: Transaction, at: float) -> None:
    tx.queue("REPLACE INTO meta VALUES ('alive_at', ?)", (at,))


async def uptime(db: Reader) -> float:
    """For how long the bot has served, over all its runs. Games over days are timed by it."""
    return await db.value("SELECT value FROM meta WHERE name = 'uptime'") or 0


def set_uptime(tx: Transaction, seconds: float) -> None:
    tx.queue("REPLACE INTO meta VALUES ('uptime', ?)", (seconds,))


def set_key_fingerprint(tx: Transaction, fingerprint: str) -> None:
    tx.queue("REPLACE INTO meta VALUES ('key', ?)", (fingerprint,))


async def answering_app_url(db: Reader) -> str | None:
    """The last address of the Mini App at which the bot has reached itself."""
    url: str | None = await db.value("SELECT value FROM meta WHERE name = 'app_url'")
    return url


def set_answering_app_url(tx: Transaction, url: str) -> None:
    tx.queue("REPLACE INTO meta VALUES ('app_url', ?)", (url,))
