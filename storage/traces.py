"""The hash that is kept of a deleted account's Telegram id, to recognise a returning person.

Ids are few enough to brute-force, so the hash has a key. A new token changes nothing.
"""

from hashlib import sha256

from storage import meta
from storage.database import Transaction
from storage.key import KEYED, fingerprint, keyed


async def adopt_key(tx: Transaction, key: bytes) -> bool:
    """Bind the database to the key, and add that to the hashes that schema 5 stored without one.

    True if any was replaced.
    """
    meta.set_key_fingerprint(tx, fingerprint(key))
    traces = await tx.pairs("SELECT id, trace FROM players WHERE trace IS NOT NULL")
    unkeyed = {id_: trace for id_, trace in traces.items() if not trace.startswith(KEYED)}
    for player_id, trace in unkeyed.items():
        tx.queue_update("players", player_id, {"trace": keyed(key, trace)})
    return bool(unkeyed)


def leave(tx: Transaction, key: bytes, player_id: int, telegram_id: int) -> None:
    tx.queue_update("players", player_id, {"trace": _trace(key, telegram_id)})


async def claim(tx: Transaction, key: bytes, telegram_id: int) -> int | None:
    """The account that this person deleted, if any. It can be claimed once."""
    sql = "UPDATE players SET trace = NULL WHERE trace = ? RETURNING id"
    return next(iter(await tx.column(sql, (_trace(key, telegram_id),))), None)


def _trace(key: bytes, telegram_id: int) -> str:
    return keyed(key, sha256(f"durak account {telegram_id}".encode()).hexdigest())
