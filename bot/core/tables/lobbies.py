"""Sitting down, getting up, and getting from a lobby to the deal."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.core.notices import CannotCover, Outbox
from bot.core.pacing import Pace
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused, Unreachable
from bot.core.tables.dealer import Dealer
from bot.core.tables.stakes import Stakes
from bot.core.tables.tables import Tables
from engine.rules import MIN_PLAYERS
from engine.table.people import Player
from engine.table.table import Kind, Phase, Seat, Table
from storage.database import Database, Transaction

SILENCE_SECONDS = 3 * 60
REMATCH_WAIT_SECONDS = 30
LONGEST_CUT = 64
MOST_SET_ASIDE = 5


class Lobbies:
    def __init__(
        self,
        db: Database,
        tables: Tables,
        players: Players,
        groups: Groups,
        stakes: Stakes,
        dealer: Dealer,
        outbox: Outbox,
        pace: Pace,
    ) -> None:
        self._db = db
        self._tables = tables
        self._players = players
        self._groups = groups
        self._stakes = stakes
        self._dealer = dealer
        self._outbox = outbox
        self._pace = pace
        self._started_at = pace.steady()

    async def join(self, player: Player, table_id: int, terms: int | None) -> Table:
        """Seat a player, who is ready if `terms` is the fingerprint of the setup.

        So nobody plays for a stake that they have not seen. Raises Unreachable.
        """
        async with self.hold(table_id) as table:
            if seat := table.seat(player.id):
                ready = seat.ready or terms == table.setup.fingerprint
                return await self.store(table.with_seat(player.id, ready=ready), player.id)
            await self._check_newcomer(player, table)
        async with self.making_room(player.id), self.hold(table_id) as table:
            if table.seat(player.id):  # the other half of a double tap was quicker
                return table
            await self._check_newcomer(player, table)
            seats = (*table.seats, Seat(player.id, ready=terms == table.setup.fingerprint))
            short = table.short - {player.id}
            return await self.store(replace(table, seats=seats, short=short), player.id)

    async def ready(self, player: Player, table_id: int, terms: int) -> None:
        """Agree to the setup whose fingerprint is `terms`."""
        async with self._seated(player, table_id) as table:
            if terms != table.setup.fingerprint:
                raise Refused(Reason.TABLE_CHANGED)
            await self.store(table.with_seat(player.id, ready=True), player.id)

    async def cut(self, player: Player, table_id: int, word: str) -> None:
        if not 0 < len(word) <= LONGEST_CUT:
            raise Refused(Reason.NO_CUT)
        async with self._seated(player, table_id) as table:
            await self.store(table.with_seat(player.id, cut=word), player.id)

    async def leave(self, player: Player, table_id: int) -> None:
        async with self._seated(player, table_id) as table:
            await self.unseat(table, player.id, by=player.id)

    async def start(self, player: Player, table_id: int) -> Table:
        """Deal, or ask those who must for their Ready and deal after the last."""
        async with self._seated(player, table_id) as table:
            if table.host_id not in (None, player.id):
                if self.is_silent(table, table.host_id or 0):
                    table = replace(table, opener_id=player.id)
                elif not table.invited:
                    raise Refused(Reason.HOST_STARTS)
            if len(table.seats) < MIN_PLAYERS:
                raise Refused(Reason.TOO_FEW_PLAYERS)
            wait = table.opened_at + self._pace.pause(REMATCH_WAIT_SECONDS) - self._pace.steady()
            if table.absent and wait > 0:
                raise Refused(Reason.TOO_EARLY, seconds=math.ceil(wait))
            await self._check_cover(player, table)
            table = replace(table.with_seat(player.id, ready=True), starting=True, menu=None)
            return await self.store(table, player.id)

    def is_silent(self, table: Table, player_id: int) -> bool:
        heard_at = self._players.heard_at(player_id) or min(table.touched_at, self._started_at)
        return self._pace.steady() - heard_at > SILENCE_SECONDS

    @asynccontextmanager
    async def making_room(self, player_id: int) -> AsyncIterator[None]:
        """Sets the player's game with computers aside, and back if they get no other seat.

        No table may be held on entering, or two tasks could wait for each other's.
        """
        game = await self.set_aside(player_id)
        try:
            yield
        except Refused:
            if game and not self._tables.of_player(player_id):
                async with self._tables.hold(game.id) as game:
                    await self._tables.commit(game.with_seat(player_id, occupied=game.live))
            raise
        for old in self._tables.set_aside_by(player_id)[MOST_SET_ASIDE:] if game else ():
            await self.drop(old.id)

    async def set_aside(self, player_id: int) -> Table | None:
        if not (game := self._tables.of_player(player_id)) or not game.solo:
            return None
        async with self._tables.hold(game.id) as game:
            return await self._tables.commit(game.with_seat(player_id, occupied=False), player_id)

    async def drop(self, table_id: int) -> None:
        """End a game with computers, unrecorded."""
        async with self._tables.hold(table_id) as game:
            if game.live and game.solo:
                await self._tables.commit(game.closed())

    async def turn_out(self, player_id: int) -> None:
        """Take a player out of the lobby in which they sit, if they do."""
        if lobby := self._tables.of_player(player_id):
            async with self._tables.hold(lobby.id) as lobby:
                if lobby.phase is Phase.LOBBY and lobby.seat(player_id):
                    await self.unseat(lobby, player_id)

    async def unseat(self, table: Table, player_id: int, by: int | None = None) -> None:
        """Take a player out of a held lobby. The last person closes it."""
        table = replace(_without(table, player_id), short=table.short - {player_id})
        await (self.store(table, by) if table.people else self._tables.commit(table.closed(), by))

    async def store(self, table: Table, by: int | None = None) -> Table:
        """Store a changed lobby, and deal if nothing is left to wait for."""
        enough = len(table.seats) >= MIN_PLAYERS and bool(table.people)
        table = replace(table, starting=enough and (table.starting or _starts_itself(table)))
        if table.starting:
            table = await self._ask_the_silent(table)
        async with self._db.transaction() as tx:
            if table.starting and all(seat.ready for seat in table.seats):
                if not (short := await self._stakes.short(tx, table)):
                    return await self._dealer.deal(tx, table, by)
                table = await self._turn_away(tx, table, short)
            return await self._tables.save(tx, replace(table, touched_at=self._pace.steady()), by)

    @asynccontextmanager
    async def hold(self, table_id: int) -> AsyncIterator[Table]:
        """Hold a table that is still a lobby."""
        async with self._tables.hold(table_id) as table:
            if table.phase is not Phase.LOBBY:
                playing = table.phase is Phase.PLAYING
                raise Refused(Reason.ALREADY_DEALT if playing else Reason.LOBBY_CLOSED)
            yield table

    @asynccontextmanager
    async def _seated(self, player: Player, table_id: int) -> AsyncIterator[Table]:
        async with self.hold(table_id) as table:
            if not table.seat(player.id):
                raise Refused(Reason.NOT_SEATED)
            yield table

    async def _check_newcomer(self, player: Player, table: Table) -> None:
        await self.check_welcome(player, table)
        if not player.reachable:
            raise Unreachable(table.token)
        await self._check_cover(player, table)

    async def check_welcome(self, player: Player, table: Table) -> None:
        self._players.check_not_banned(player)
        await self._groups.check_welcome(table.group_id, player)
        if not table.removed.isdisjoint(player.account_ids):
            raise Refused(Reason.REMOVED)
        if (other := self._tables.of_player(player.id)) and not other.solo:
            place = (await self._groups.get(other.group_id)).title if other.group_id else ""
            raise Refused(Reason.SEATED_ELSEWHERE, place=place)
        if len(table.seats) >= table.setup.capacity:
            raise Refused(Reason.TABLE_FULL)

    async def _check_cover(self, player: Player, table: Table) -> None:
        """A refusal is noted in the lobby, which then offers its host to drop the stake."""
        try:
            await self._stakes.check_cover(player.id, table.setup.stake)
        except Refused:
            if table.kind not in (Kind.PUBLIC, Kind.QUICK) or table.seat(player.id):
                await self._tables.commit(replace(table, short=table.short | {player.id}))
            raise

    async def _turn_away(self, tx: Transaction, table: Table, short: list[int]) -> Table:
        """Those who cannot cover the stake get up, and the others choose how to go on."""
        for player_id in short:
            table = _without(table, player_id)
            notice = CannotCover(table_id=table.id, stake=table.setup.stake)
            await self._outbox.tell(tx, player_id, notice)
        table = replace(table, starting=False, short=table.short.union(short))
        return table if table.people else table.closed()

    async def _ask_the_silent(self, table: Table) -> Table:
        """Nobody is dealt in who may have walked away, or who would get no hand."""
        for player in await self._players.many(table.people):
            if self.is_silent(table, player.id) or not player.reachable:
                table = table.with_seat(player.id, ready=False)
        return table


def _starts_itself(table: Table) -> bool:
    if table.kind is Kind.QUICK:
        return len(table.seats) == table.setup.capacity
    return bool(table.invited) and not (table.absent or table.short or table.menu)


def _without(table: Table, player_id: int) -> Table:
    if player_id == table.host_id:
        table = replace(table, opener_id=None, menu=None, starting=False)
    return table.without(player_id)
