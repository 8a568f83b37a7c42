"""The ledger: every movement of credits and coins."""

from enum import StrEnum
from typing import NewType

from engine.scoring.money import Money
from storage.database import Reader, Transaction

Account = NewType("Account", str)
HOUSE = Account("house")


class Currency(StrEnum):
    CREDITS = "credits"
    COINS = "coins"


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
    """Transfer money, unless this `cause` has been used before. Raises Overdrawn."""
    rows = [
        (f"{cause}/{currency}", at, currency, source, target, amount)
        for currency, amount in zip(Currency, money, strict=True)
        if amount
    ]
    sql = "INSERT INTO transfers VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO NOTHING"
    tx.queue_many(sql, rows)
    if rows and source != HOUSE:
        await tx.flush("CHECK constraint failed: amount >= 0", Overdrawn(source))


async def has_moved(db: Reader, cause: str) -> bool:
    keys = [f"{cause}/{currency}" for currency in Currency]
    return bool(await db.one("SELECT 1 FROM transfers WHERE key IN (?, ?)", keys))


async def at_stake(db: Reader, player_id: int) -> dict[Account, int]:
    """The player's credits in games and tournaments that have not ended, by escrow."""
    return await db.pairs(
        """SELECT account, transfers.amount FROM (
               SELECT id AS table_id FROM tables
               WHERE phase IN ('lobby', 'playing') AND due_at ISNULL
               UNION SELECT table_id FROM seats WHERE player_id = :id AND over_days
           ) CROSS JOIN transfers ON key = 'stake:' || table_id || ':' || :id || '/credits'
           CROSS JOIN balances ON account = 'table:' || table_id
           UNION ALL
           SELECT account, fee FROM signups JOIN events ON events.id = event_id
           JOIN balances ON account = 'tournament:' || event_id WHERE player_id = :id""",
        {"id": player_id},
    )


def add_debt(tx: Transaction, cause: str, player_id: int, escrow: Account, credits: int) -> None:
    tx.queue("INSERT INTO debts VALUES (?, ?, ?, ?)", (cause, player_id, escrow, credits))


async def claim_debts(tx: Transaction, player_id: int, escrow: Account) -> dict[str, int]:
    """Delete and return the debts to be taken from the player's payout of this escrow."""
    sql = "DELETE FROM debts WHERE player_id = ? AND escrow = ? RETURNING cause, credits"
    return await tx.pairs(sql, (player_id, escrow))
