"""Games. Only the deal and the moves are kept; the engine works out the rest."""

import json

from engine import Card, Deal, Game, Move, Rules
from engine.table import Table
from storage.database import Reader, Writes


async def load(db: Reader, table_id: int, rules: Rules, players: int) -> Game | None:
    row = await db.one("SELECT deck, lead FROM games WHERE table_id = ?", (table_id,))
    if not row:
        return None
    deal = Deal(rules, players, tuple(map(Card.parse, row["deck"].split())), row["lead"])
    moves = await db.column(
        "SELECT move FROM moves WHERE table_id = ? ORDER BY number", (table_id,)
    )
    return Game(deal, map(Move.parse, moves))


def save(tx: Writes, old: Game | None, table: Table) -> None:
    """Write the deal and the moves that are new since `old`."""
    game = table.game
    if not old:
        deck = " ".join(map(str, game.deal.deck))
        sql = "INSERT INTO games (table_id, deck, lead) VALUES (?, ?, ?)"
        tx.queue(sql, (table.id, deck, game.deal.lead))
    stored = len(old.moves) if old else 0
    tx.queue_many(
        "INSERT INTO moves VALUES (?, ?, ?)",
        ((table.id, n, str(move)) for n, move in enumerate(game.moves[stored:], stored + 1)),
    )
    if losers := table.loser_ids:
        tx.queue_update("games", table.id, {"losers": json.dumps(losers)})


def mark_rewarded(tx: Writes, table_id: int) -> None:
    tx.queue_update("games", table_id, {"rewarded": True})


async def was_rewarded(db: Reader, table_id: int) -> bool:
    return bool(await db.value("SELECT rewarded FROM games WHERE table_id = ?", (table_id,)))


async def series_losers(db: Reader, table: Table) -> list[frozenset[int]]:
    """The losers of each finished game of the table's series up to this one, unless it is void."""
    lists = await db.column(
        """SELECT losers FROM tables JOIN games ON table_id = id
           WHERE (id = :series OR series_id = :series) AND id <= :id AND phase = 'finished'
           AND NOT EXISTS (SELECT 1 FROM results WHERE table_id = id AND voided)""",
        {"series": table.series_id or table.id, "id": table.id},
    )
    return [frozenset(json.loads(losers)) for losers in lists]
