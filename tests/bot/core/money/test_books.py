"""The books are written whole or not at all, and the audit finds any tampering."""

import asyncio
import sqlite3

import pytest

from bot.cli import main
from bot.commands.audit import faults_in
from storage.database import StorageFailed, Transaction
from tests.bot.core.shortcuts import (
    bout,
    fresh,
    rated_win,
)
from tests.bot.story.scripts import PAIR

BOOKS = (
    "transfers",
    "balances",
    "results",
    "rating_changes",
    "scores",
    "tallies",
    "achievements",
    "games",
    "moves",
)


class FailingDisk:
    """Fails the nth statement of the transaction that changes a game."""

    def __init__(self, monkeypatch):
        self.left = None
        for name in ("all", "queue"):
            monkeypatch.setattr(Transaction, name, self._guarded(getattr(Transaction, name)))
        monkeypatch.setattr(Transaction, "queue_many", self._one_by_one)

    @staticmethod
    def _one_by_one(tx, sql, rows):
        for row in rows:
            tx.queue(sql, row)

    def _guarded(self, original):
        def guarded(tx, sql, values=()):
            tx.doomed = getattr(tx, "doomed", False) or " tables " in sql
            if self.left is not None and tx.doomed:
                self.left -= 1
                if self.left < 0:
                    # SQLite itself fails here, after making the writes that came before.
                    self.left, sql, values = None, "SELECT * FROM a_full_disk", ()
            return original(tx, sql, values)

        return guarded

    async def fail_each_in_turn(self, bench, act):
        """Returns how many statements there were."""

        def books():
            phases = bench.sql("SELECT phase FROM tables"), bench.sql("SELECT rating FROM players")
            return phases, [bench.sql(f"SELECT * FROM {table}") for table in BOOKS]

        before = books()
        for number in range(200):
            self.left = number
            try:
                await act()
            except (sqlite3.OperationalError, StorageFailed):
                assert books() == before
            else:
                self.left = None
                return number
        raise AssertionError("it never succeeded")


async def test_a_deal_is_stored_whole_or_not_at_all(bench, monkeypatch):
    north, east = await bench.people(2)
    lobby = await bench.lobby([north, east])
    disk, start = FailingDisk(monkeypatch), bench.tables.lobbies.start
    assert await disk.fail_each_in_turn(bench, lambda: start(north, lobby.id)) >= 7
    assert await bench.credits(north, east) == [900, 900]


async def test_a_settlement_is_stored_whole_or_not_at_all(bench, monkeypatch):
    north, east = await bench.game(PAIR)
    await bout(bench, north, east, "6♠/Take 7♥/Take")
    disk = FailingDisk(monkeypatch)
    assert await disk.fail_each_in_turn(bench, lambda: bench.move(east, "resign")) >= 30
    assert await bench.credits(north, east) == [1100, 900]
    assert (await fresh(bench, north)).rating == 66
    assert bench.told(north) == ["game-ended"]


@pytest.mark.parametrize(
    ("tampering", "finding"),
    [
        ("UPDATE balances SET amount = amount + {} WHERE account = 'player:16'", "player:16 holds"),
        ("UPDATE players SET rating = rating + {} WHERE id = 16", "player 16 has a rating of 67"),
        ("UPDATE scores SET score = score + {} WHERE board = 'season:1'", "on the board season:1"),
        ("UPDATE tables SET phase = iif({} > 0, 'playing', 'finished')", "escrow table:1 holds 0"),
    ],
)
async def test_the_audit_says_where_the_books_were_tampered_with(bench, tampering, finding):
    await rated_win(bench, *await bench.people(2))
    bench.sql(tampering.format(1))
    assert finding in "\n".join(await faults_in(bench.path))
    bench.sql(tampering.format(-1))


async def test_durak_audit_exits_1_on_a_tampered_balance(bench, monkeypatch, capsys):
    await bench.people(1)
    monkeypatch.setenv("DATABASE_PATH", str(bench.path))
    assert await asyncio.to_thread(main, ["audit"]) == 0
    bench.sql("UPDATE balances SET amount = 1001 WHERE amount = 1000")
    assert await asyncio.to_thread(main, ["audit"]) == 1
    assert (
        "player:16 holds 1001 credits, but its transfers add up to 1000" in capsys.readouterr().out
    )
    bench.sql("UPDATE balances SET amount = 1000 WHERE amount = 1001")


async def test_the_ledger_cannot_be_rewritten(bench):
    await bench.people(1)
    for statement in ("DELETE FROM transfers", "UPDATE transfers SET amount = 1"):
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            bench.sql(statement)
