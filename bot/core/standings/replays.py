"""An ended game, step by step or as a record."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from bot.core.people import Player, PublicPlayer
from bot.core.standings.archive import Archive
from bot.core.tables.snapshots import Snapshot
from engine import Card, Game, Record, RecordError, View
from engine.table import Table


class Step(NamedTuple):
    """The position after so many visible moves, with every hand open. Step 0 is the deal."""

    snapshot: Snapshot[Table]
    number: int
    last: int
    view: View
    hands: Mapping[int, tuple[Card, ...]]
    """By seat."""
    may_review: bool


class CheckedRecord(NamedTuple):
    table: Table
    players: tuple[PublicPlayer, ...]
    """In the order of their seats. The record has no names, since those need a language."""
    record: Record
    fair: bool
    """Whether the deal follows from the secret and the cuts, as `durak replay` checks it."""


@dataclass
class Replays:
    _archive: Archive

    async def step(self, viewer: Player, token: str, number: int) -> Step:
        """A number past the end gives the last step."""
        snapshot = await self._archive.with_token(viewer, token)
        table, steps = snapshot.table, _steps(snapshot.table.game)
        last = len(steps) - 1
        game = steps[number := min(number, last)]
        hands = {seat: tuple(game.hand(seat)) for seat in range(1, len(table.seats) + 1)}
        return Step(snapshot, number, last, game.view(), hands, bool(table.seat(viewer.id)))

    async def record(self, viewer: Player, token: str) -> CheckedRecord:
        snapshot = await self._archive.with_token(viewer, token)
        table = snapshot.table
        seats_shuffled = not table.previous_id and not table.setup.rules.teams
        headers = {
            "date": f"{datetime.fromtimestamp(table.touched_at, UTC):%Y-%m-%dT%H:%M:%SZ}",
            **table.proof.headers(seated=len(table.seats) if seats_shuffled else None),
        }
        record = Record(table.game, headers)
        players = tuple(snapshot.players[player_id].public for player_id in table.player_ids)
        return CheckedRecord(table, players, record, _is_fair(record))


def _steps(game: Game) -> list[Game]:
    """The deal, and the game after each move that changed what there is to see."""
    steps = [current := Game(game.deal)]
    for move in game.moves:
        current = current.play(move)
        if len(current.history) > len(steps[-1].history) or current.result:
            steps.append(current)
    return steps


def _is_fair(record: Record) -> bool:
    try:
        Record.parse(str(record))
    except RecordError:
        return False
    return True
