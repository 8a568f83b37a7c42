"""Making a move: a player's, from a button or a socket, or the bot's own."""

import zlib
from dataclasses import dataclass
from typing import NamedTuple, Self

from bot.core.load import Load
from bot.core.people import Player
from bot.core.refusals import Reason, Refused
from bot.core.tables.dealer import Dealer
from bot.core.tables.locks import Hold
from bot.core.tables.store import TableStore
from engine import Move, Pass, Refusal, Take, Timeout, Undo, View
from engine.events import Event
from engine.table import AnyTable, Lobby, Table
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
        self, actor: Player, table_id: int, move: Move, seen: Precondition
    ) -> tuple[Event, ...]:
        """Store a move with all that follows, and return what everybody sees happen."""
        async with self.hold(actor, table_id, seen) as (table, view):
            if move.seat != view.seat or isinstance(move, Undo | Timeout):
                raise Refused(Reason.STALE)
            if isinstance(move, Take | Pass) and seen.cards != fingerprint(view):
                raise Refused(Reason.TABLE_CHANGED)
            with self._load.timing_a_move():
                after = await self._dealer.move(table, move, actor.id)
            return after.game.history[len(view.history) :]

    async def automatic_move(self, seen: Table, move: Move) -> None:
        """A computer's move, or an expired clock's. Refused if anyone has moved since `seen`."""
        async with self._store.hold_game(seen.id) as table:
            if not table.live:
                raise Refused(Refusal.GAME_OVER)
            if len(table.game.moves) != len(seen.game.moves):
                raise Refused(Reason.TABLE_CHANGED)
            with self._load.timing_a_move():
                await self._dealer.move(table, move, None)

    async def view(self, viewer: Player, table_id: int, seen: Precondition) -> tuple[View, int]:
        """The player's view and seat number. Raises Refused just as `hold` does."""
        async with self.hold(viewer, table_id, seen) as (table, view):
            return view, table.number_of(viewer.id)

    async def show_up(self, actor: Player, table_id: int) -> None:
        async with self.hold(actor, table_id, Precondition()) as (table, _):
            await self._store.commit(self._timing.showed_up(table, actor.id), actor.id)

    async def use_reserve(self, actor: Player, table_id: int, seen: Precondition) -> None:
        async with self.hold(actor, table_id, seen) as (table, _):
            if not (seat := table.seat_of(actor.id)).may_use_reserve:
                raise Refused(Reason.RESERVE_USED if seat.used_reserve else Reason.NO_CLOCK)
            await self._store.commit(self._timing.with_reserve(table, actor.id), actor.id)

    def hold(self, player: Player, table_id: int, seen: Precondition) -> Hold[tuple[Table, View]]:
        """Lock a running game. Raises Refused if the player is out, or `seen` is outdated."""
        return self._store.locks.hold(table_id, lambda: self._as_seen(player, table_id, seen))

    async def _as_seen(
        self, player: Player, table_id: int, seen: Precondition
    ) -> tuple[Table, View]:
        table = running_game_of(player, await self._store.get(table_id))
        view = table.game.view(table.number_of(player.id))
        if view.seat not in view.playing:
            raise Refused(Refusal.NOT_IN_GAME)
        if player.id not in table.occupants:
            raise Refused(Reason.SET_ASIDE)
        if seen.bout not in (None, view.bout):
            raise Refused(Reason.BOUT_OVER)
        if seen.defending not in (None, view.seat == view.defender):
            raise Refused(Reason.TABLE_CHANGED)
        return table, view


def running_game_of(player: Player, table: AnyTable) -> Table:
    """The table. Raises Refused unless its game is running, and the player was dealt into it."""
    if not table.seat(player.id):
        raise Refused(Reason.NOT_SEATED)
    if isinstance(table, Lobby) or not table.live:
        raise Refused(Refusal.GAME_OVER)
    return table
