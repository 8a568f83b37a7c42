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
    sql = "INSERT INTO transfers VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO NOTHING"
    await tx.run_many(sql, rows)
    try:
        if rows and source != HOUSE:
            await tx.check()
    except sqlite3.IntegrityError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_CHECK:
            raise Overdrawn(source) from error
        raise


async def has_escrow(db: Reader, player_id: int) -> bool:
    """Whether the player has credits in a game or tournament that has not ended."""
    return bool(
        await db.value(
            """SELECT 1 FROM balances
               CROSS JOIN seats ON table_id = cast(substr(account, 7) AS INTEGER)
               WHERE account GLOB 'table:*' AND player_id = :id
               UNION ALL
               SELECT 1 FROM entries JOIN balances ON account = 'tournament:' || tournament_id
               WHERE player_id = :id""",
            {"id": player_id},
        )
    )
