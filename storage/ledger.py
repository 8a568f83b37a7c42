"""The ledger: every movement of credits and coins."""

import sqlite3
from enum import StrEnum
from typing import NamedTuple, NewType

from storage.database import Reader, Transaction

Account = NewType("Account", str)
HOUSE = Account("house")


class Currency(StrEnum):
    CREDITS = "credits"
    COINS = "coins"


class Money(NamedTuple):
    credits: int = 0
    coins: int = 0


class Overdrawn(Exception):
    """The source does not hold that much."""


def of_player(player_id: int) -> Account:
    return Account(f"player:{player_id}")


def of_table(table_id: int) -> Account:
    return Account(f"table:{table_id}")


def of_tournament(tournament_id: int) -> Account:
    return Account(f"tournament:{tournament_id}")


async def balance(db: Reader, account: Account) -> Money:
    return Money(
        **await db.pairs("SELECT currency, amount FROM balances WHERE account = ?", (account,))
    )


async def move(
    tx: Transaction, cause: str, source: Account, target: Account, money: Money, at: float
) -> None:
    """Does nothing for a cause that has moved its money before. Raises Overdrawn."""
    rows = [
        (f"{cause}/{currency}", at, currency, source, target, amount)
        for currency, amount in zip(Currency, money, strict=True)
        if amount
    ]
    try:
        await tx.run_many(
            "INSERT INTO transfers VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO NOTHING",
            rows,
        )
    except sqlite3.IntegrityError as error:
        raise Overdrawn(source) from error


async def has_escrow(db: Reader, account: Account) -> bool:
    """Whether some of the account's credits lie in a game or tournament that has not ended."""
    # The tests against 'house' let SQLite use the partial indexes.
    return bool(
        await db.value(
            """SELECT 1 FROM (
                   SELECT target AS other, amount FROM transfers
                   WHERE source = :account AND source != 'house'
                   UNION ALL
                   SELECT source, -amount FROM transfers
                   WHERE target = :account AND target != 'house'
               ) WHERE other IN (SELECT account FROM balances WHERE account GLOB 't*')
               GROUP BY other HAVING sum(amount) > 0""",
            {"account": account},
        )
    )
