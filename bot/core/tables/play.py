"""Making a move: the one entry point for buttons, sockets, computers and timeouts."""

import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import NamedTuple, Self

from bot.core.load import Load
from bot.core.refusals import Reason, Refused
from bot.core.tables.dealer import Dealer
from bot.core.tables.store import TableStore
from engine import Move, Pass, Refusal, Take, Timeout, Undo, View
from engine.events import Event
from engine.table import Lobby, Table
from engine.table.timing import Timing


def fingerprint(view: View) -> int:
    """A checksum of the cards on the table."""
    return zlib.crc32(" ".join(map(str, view.table_cards)).encode())


class Precondition(NamedTuple):
    """What the player saw when choosing a move. The move is refused if that has changed."""

    bout: int | None = None
    defending: bool | None = None
    """Whether they were defending. A transfer changes that, and with it what a card does."""
    cards: int | None = None
    """The table's `fingerprint`. Only take and pass depend on it, so two can throw in at once."""
    moves: int | None = None
    """How many moves had been made. The bot's own moves need the very same position."""

    @classmethod
    def of(cls, view: View) -> Self:
        return cls(view.bout, view.seat == view.defender, fingerprint(view))


@dataclass
class Play:
    _store: TableStore
    _dealer: Dealer
    _timing: Timing
    _load: Load

    async def move(
        self, player_id: int | None, table_id: int, move: Move, seen: Precondition
    ) -> tuple[Event, ...]:
        """Store a move with all that follows, and return what everybody sees happen.

        Without a player it is the bot's own: a computer's move, or that of a clock that has run
        out. Raises Refused.
        """
        async with self.hold(player_id, table_id, seen) as (table, view):
            if player_id and (move.seat != view.seat or isinstance(move, Undo | Timeout)):
                raise Refused(Reason.STALE)
            if player_id and isinstance(move, Take | Pass) and seen.cards != fingerprint(view):
                raise Refused(Reason.TABLE_CHANGED)
            with self._load.timing_a_move():
                after = await self._dealer.move(table, move, player_id)
            return after.game.history[len(view.history) :]

    async def view(self, player_id: int, table_id: int, seen: Precondition) -> tuple[View, int]:
        """The player's view and seat number. Raises Refused just as `hold` does."""
        async with self.hold(player_id, table_id, seen) as (table, view):
            return view, table.number_of(player_id)

    async def show_up(self, player_id: int, table_id: int) -> None:
        async with self.hold(player_id, table_id, Precondition()) as (table, _):
            await self._store.commit(self._timing.showed_up(table, player_id), player_id)

    async def use_reserve(self, player_id: int, table_id: int, seen: Precondition) -> None:
        async with self.hold(player_id, table_id, seen) as (table, _):
            if not (seat := table.seat_of(player_id)).may_use_reserve:
                raise Refused(Reason.RESERVE_USED if seat.used_reserve else Reason.NO_CLOCK)
            await self._store.commit(self._timing.with_reserve(table, player_id), player_id)

    @asynccontextmanager
    async def hold(
        self, player_id: int | None, table_id: int, seen: Precondition
    ) -> AsyncIterator[tuple[Table, View]]:
        """Lock a running game. Raises Refused if the player is out, or `seen` is outdated."""
        async with self._store.hold(table_id) as table:
            if player_id and not table.seat(player_id):
                raise Refused(Reason.NOT_SEATED)
            if isinstance(table, Lobby) or not table.live:
                raise Refused(Refusal.GAME_OVER)
            view = table.game.view(table.number_of(player_id) if player_id else None)
            if player_id and view.seat not in view.playing:
                raise Refused(Refusal.NOT_IN_GAME)
            if player_id and player_id not in table.occupants:
                raise Refused(Reason.SET_ASIDE)
            if seen.bout not in (None, view.bout):
                raise Refused(Reason.BOUT_OVER)
            same_role = seen.defending in (None, view.seat == view.defender)
            if not same_role or seen.moves not in (None, len(table.game.moves)):
                raise Refused(Reason.TABLE_CHANGED)
            yield table, view
