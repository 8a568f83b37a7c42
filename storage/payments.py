"""Payments in Telegram Stars."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from storage.database import Reader, Transaction
from storage.rows import to_row


class Payment(NamedTuple):
    id: int
    charge_id: str
    player_id: int
    at: float
    stars: int
    coins: int
    refunded: bool


async def get(db: Reader, payment_id: int) -> Payment | None:
    row = await db.one("SELECT * FROM payments WHERE id = ?", (payment_id,))
    return Payment(*row) if row else None


async def with_charge(db: Reader, charge_id: str) -> Payment | None:
    row = await db.one("SELECT * FROM payments WHERE charge_id = ?", (charge_id,))
    return Payment(*row) if row else None


async def of_accounts(db: Reader, player_ids: Sequence[int], most: int) -> list[Payment]:
    sql = """SELECT * FROM payments WHERE player_id IN (SELECT value FROM json_each(?))
             ORDER BY id DESC LIMIT ?"""
    return [Payment(*row) for row in await db.all(sql, (json.dumps(player_ids), most))]


async def exist(db: Reader) -> bool:
    return bool(await db.one("SELECT 1 FROM payments LIMIT 1"))


async def add(tx: Transaction, payment: Payment) -> Payment:
    return payment._replace(id=await tx.insert("payments", to_row(payment)))


def mark_refunded(tx: Transaction, payment_id: int) -> None:
    tx.queue_update("payments", payment_id, {"refunded": True})
