"""The hash that is kept of a deleted account's Telegram id, to recognise a returning person.

Ids are few enough to brute-force, so the hash has a key. The key is a file beside the
database: a copy of the database alone reveals no id, and a new token changes nothing.
"""

import hmac
import logging
import os
import secrets
from hashlib import sha256
from pathlib import Path

from storage import meta
from storage.database import Reader, Transaction

_KEYED = "keyed:"

log = logging.getLogger(__name__)


def key_path(database: Path) -> Path:
    return Path(f"{database}.key")


def read_key(database: Path) -> bytes:
    """Read the key file, creating it if there is none. Raises OSError."""
    path = key_path(database)
    if not path.exists() or not path.stat().st_size:
        path.touch(mode=0o600)
        with path.open("w") as file:
            print(secrets.token_hex(32), file=file, flush=True)
            os.fsync(file.fileno())
    return path.read_bytes().strip()


async def fits(db: Reader, key: bytes) -> bool:
    """Whether the database was last used with this key, or with none."""
    return await meta.key_fingerprint(db) in (None, _fingerprint(key))


async def adopt_key(tx: Transaction, key: bytes) -> bool:
    """Add the key to the hashes that schema 5 stored without one, and warn if the key was lost.

    True if any was replaced.
    """
    traces = await tx.pairs("SELECT id, trace FROM players WHERE trace IS NOT NULL")
    if traces and not await fits(tx, key):
        log.warning(
            "the .key file is not the one that this database was used with: people who deleted "
            "their accounts come back as strangers, free of bans, until it is put back"
        )
        return False
    meta.set_key_fingerprint(tx, _fingerprint(key))
    unkeyed = {id_: trace for id_, trace in traces.items() if not trace.startswith(_KEYED)}
    for player_id, trace in unkeyed.items():
        tx.queue_update("players", player_id, {"trace": _keyed(key, trace)})
    return bool(unkeyed)


def leave(tx: Transaction, key: bytes, player_id: int, telegram_id: int) -> None:
    tx.queue_update("players", player_id, {"trace": _trace(key, telegram_id)})


async def claim(tx: Transaction, key: bytes, telegram_id: int) -> int | None:
    """The account that this person deleted, if any. It can be claimed once."""
    sql = "UPDATE players SET trace = NULL WHERE trace = ? RETURNING id"
    return next(iter(await tx.column(sql, (_trace(key, telegram_id),))), None)


def _trace(key: bytes, telegram_id: int) -> str:
    return _keyed(key, sha256(f"durak account {telegram_id}".encode()).hexdigest())


def _fingerprint(key: bytes) -> str:
    return _keyed(key, "fingerprint")


def _keyed(key: bytes, text: str) -> str:
    return _KEYED + hmac.new(key, text.encode(), sha256).hexdigest()
