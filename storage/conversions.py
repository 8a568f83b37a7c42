"""SQL functions for the migrations that SQL alone cannot write."""

import json
import sqlite3
from functools import cache, partial
from pathlib import Path

from engine import Card, Deal, Game, Move
from engine.scoring.championship import place_of
from engine.table import Setup
from storage.key import keyed, load_key, trace_of


def register(connection: sqlite3.Connection, database: Path) -> None:
    key = cache(partial(load_key, database))
    connection.create_function("keyed", 1, lambda text: keyed(key(), text))
    connection.create_function("trace_of", 1, lambda telegram_id: trace_of(key(), telegram_id))
    connection.create_function("replayed_places", 5, _replayed_places)


def _replayed_places(setup: str, seats: int, deck: str, lead: int | None, moves: str) -> str:
    """A JSON list of each seat's place. `moves` is a JSON list of numbers and lines."""
    deal = Deal(Setup.parse(setup).rules, seats, tuple(map(Card.parse, deck.split())), lead)
    result = Game(deal, (Move.parse(line) for _, line in sorted(json.loads(moves)))).result
    assert result, "only a finished game has results"
    return json.dumps([place_of(result, seat) for seat in range(1, seats + 1)])
