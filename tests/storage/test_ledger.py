import sqlite3

import pytest

from engine.scoring.money import Money
from storage import ledger
from storage.database import open_database
from storage.ledger import HOUSE, Overdrawn

PLAYER = ledger.of_player(1)


@pytest.fixture
async def db(tmp_path):
    """The player has ten credits."""
    async with open_database(tmp_path / "durak.db") as db:
        async with db.transaction() as tx:
            await ledger.move(tx, "gift", HOUSE, PLAYER, Money(10), 0)
        yield db


async def pay(db, credits):
    async with db.transaction() as tx:
        await ledger.move(tx, "price", PLAYER, HOUSE, Money(credits), 0)


async def test_paying_more_than_the_balance_is_an_overdraft(db):
    with pytest.raises(Overdrawn):
        await pay(db, 11)
    assert await ledger.balance(db.quick_reader, PLAYER) == Money(10)


async def test_a_write_that_breaks_another_check_is_not_reported_as_an_overdraft(db):
    with pytest.raises(sqlite3.IntegrityError, match="amount > 0"):
        await pay(db, -1)
    assert await ledger.balance(db.quick_reader, PLAYER) == Money(10)
