"""An ended game, step by step or as a record."""

import asyncio
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from bot.core.people import Player, PublicPlayer
from bot.core.standings.archive import Archive
from bot.core.tables.snapshots import Snapshot
from engine import Card, Game, Record, RecordError, View
from engine.table import Table

# A long game is gone through in pieces, so that it holds up no move.
STEPS_A_TURN = 16


class Step(NamedTuple):
    """The position after so many visible moves, with every hand open. Step 0 is the deal."""

    snapshot: Snapshot[Table]
    number: int
    last: int
    view: View
    hands: Mapping[int, tuple[Card, ...]]
    """By seat."""
    may_review: bool


class Position(NamedTuple):
    view: View
    hands: Mapping[int, tuple[Card, ...]]

    @staticmethod
    def of(game: Game) -> "Position":
        return Position(game.view(), {seat: tuple(game.hand(seat)) for seat in game.deal.seats})


class Replay(NamedTuple):
    snapshot: Snapshot[Table]
    positions: list[Position]
    """One for each step."""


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
        table, steps = snapshot.table, list(steps_of(snapshot.table.game))
        last = len(steps) - 1
        view, hands = Position.of(steps[number := min(number, last)])
        return Step(snapshot, number, last, view, hands, bool(table.seat(viewer.id)))

    async def whole(self, viewer: Player, token: str) -> Replay:
        snapshot, positions = await self._archive.with_token(viewer, token), []
        for game in steps_of(snapshot.table.game):
            positions.append(Position.of(game))
            if len(positions) % STEPS_A_TURN == 0:
                await asyncio.sleep(0)
        return Replay(snapshot, positions)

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


def steps_of(game: Game) -> Iterator[Game]:
    """The deal, and the game after each move that changed what there is to see."""
    yield (current := Game(game.deal))
    for move in game.moves:
        before, current = current, current.play(move)
        if len(current.history) > len(before.history) or current.result:
            yield current


def _is_fair(record: Record) -> bool:
    try:
        Record.parse(str(record))
    except RecordError:
        return False
    return True
