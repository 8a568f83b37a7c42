"""What the buttons of a hand do."""

import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.core.refusals import Reason, Refused
from bot.core.tables.clocks import Clocks
from bot.core.tables.dealer import Dealer
from bot.core.tables.tables import Tables
from engine import (
    Attack,
    Beat,
    Card,
    Caught,
    Challenge,
    Move,
    Pass,
    Refusal,
    Resign,
    Take,
    Transfer,
    View,
)
from engine.table.people import Player
from engine.table.table import HandMenu, Phase, Table


def fingerprint(view: View) -> int:
    """Changes with the table's cards, so that Take and Done never apply to an unseen table."""
    return zlib.crc32(" ".join(map(str, view.table_cards)).encode())


def meanings(view: View, card: Card) -> list[Move]:
    """The moves that a tap on `card` may stand for: the fair ones, or failing those the cheats."""
    moves: list[Move] = [
        move
        for move in view.legal_moves
        if (isinstance(move, Attack) and move.cards == (card,))
        or (isinstance(move, Beat | Transfer) and move.card == card)
    ]
    return [move for move in moves if view.is_fair(move)] or moves


@asynccontextmanager
async def in_play(
    tables: Tables, player: Player, table_id: int, bout: int | None = None
) -> AsyncIterator[tuple[Table, int, View]]:
    """Hold a table at which the player is still in: the table, their seat and their view."""
    async with tables.hold(table_id) as table:
        if not table.seat(player.id):
            raise Refused(Reason.NOT_SEATED)
        if table.phase is not Phase.PLAYING:
            raise Refused(Refusal.GAME_OVER)
        seat = table.number_of(player.id)
        view = table.game.view(seat)
        if seat not in view.playing:
            raise Refused(Refusal.NOT_IN_GAME)
        if not table.seats[seat - 1].occupied:
            raise Refused(Reason.SET_ASIDE)
        if bout not in (None, view.bout):
            raise Refused(Reason.BOUT_OVER)
        yield table, seat, view


class Play:
    def __init__(self, tables: Tables, dealer: Dealer, clocks: Clocks) -> None:
        self._clocks = clocks
        self._tables = tables
        self._dealer = dealer

    async def tap_card(
        self, player: Player, table_id: int, bout: int, card: Card, *, defending: bool
    ) -> bool:
        """Play a card, or select it where there is a choice to make. True if that was a cheat."""
        async with in_play(self._tables, player, table_id, bout) as (table, seat, view):
            if defending != (seat == view.defender):
                raise Refused(Reason.TABLE_CHANGED)
            moves = meanings(view, card)
            if not moves:
                raise _why_not(table, seat, view, card)
            confirmed = not player.preferences.two_taps or table.seats[seat - 1].selected == card
            if len(moves) == 1 and confirmed:
                return await self._lay(table, view, moves[0], player)
            await self._tables.commit(table.with_seat(player.id, selected=card), player.id)
            return False

    async def choose(
        self, player: Player, table_id: int, bout: int, card: Card, target: Card | None
    ) -> bool:
        """Cover `target` with the card, or without one transfer. True if that was a cheat."""
        async with in_play(self._tables, player, table_id, bout) as (table, seat, view):
            move = Beat(seat, target, card) if target else Transfer(seat, card)
            return await self._lay(table, view, move, player)

    async def challenge(self, player: Player, table_id: int, bout: int, card: Card) -> bool:
        """True if the card was a cheat."""
        async with in_play(self._tables, player, table_id, bout) as (table, seat, _):
            await self._dealer.move(table, Challenge(seat, card), player.id)
            return isinstance((await self._tables.get(table_id)).game.history[-1], Caught)

    async def lay_all(self, player: Player, table_id: int, bout: int, rank: int) -> bool:
        """Attack with as many of one rank as the limit allows, trumps last. True for a cheat."""
        async with in_play(self._tables, player, table_id, bout) as (table, seat, view):
            cards = sorted(
                (c for c in view.hand if c.rank == rank), key=lambda c: c.suit == view.trumps
            )
            if not cards:
                raise Refused(Refusal.NOT_IN_HAND)
            room = max(1, view.limit - len(view.table))
            return await self._lay(table, view, Attack(seat, tuple(cards[:room])), player)

    async def decline(
        self, player: Player, table_id: int, bout: int, seen: int, kind: type[Take | Pass]
    ) -> None:
        """Take or pass, if the table is still the one with the fingerprint `seen`."""
        async with in_play(self._tables, player, table_id, bout) as (table, seat, view):
            if seen != fingerprint(view):
                raise Refused(Reason.TABLE_CHANGED)
            await self._dealer.move(table, kind(seat), player.id)

    async def open_menu(self, player: Player, table_id: int, menu: HandMenu | None) -> None:
        """Show a menu in place of the cards, or go back to them. Either drops a selection."""
        async with in_play(self._tables, player, table_id) as (table, _, _):
            await self._tables.commit(
                table.with_seat(player.id, menu=menu, selected=None), player.id
            )

    async def show_up(self, player: Player, table_id: int) -> None:
        async with in_play(self._tables, player, table_id) as (table, _, _):
            await self._tables.commit(self._clocks.showed_up(table, player.id), player.id)

    async def surrender(self, player: Player, table_id: int) -> None:
        async with in_play(self._tables, player, table_id) as (table, seat, _):
            if table.seats[seat - 1].menu is not HandMenu.SURRENDER:
                raise Refused(Reason.STALE)
            await self._dealer.move(table, Resign(seat), player.id)

    async def _lay(self, table: Table, view: View, move: Move, player: Player) -> bool:
        await self._dealer.move(table, move, player.id)
        return not view.is_fair(move)


def _why_not(table: Table, seat: int, view: View, card: Card) -> Refused:
    """The refusal of the move that the player most likely meant."""
    if card not in view.hand:
        return Refused(Refusal.NOT_IN_HAND)
    move: Move = Attack(seat, (card,))
    if seat == view.defender:
        target = max(view.unbeaten, key=lambda c: c.suit == card.suit, default=card)
        move = Beat(seat, target, card)
        if table.game.refusal(Transfer(seat, card)) is Refusal.TOO_MANY_TO_TRANSFER:
            move = Transfer(seat, card)
    return Refused(table.game.refusal(move) or Reason.TABLE_CHANGED, move=move)
