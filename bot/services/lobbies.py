"""Sitting down, getting up, and getting from a lobby to the deal."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.pacing import Pace
from bot.services.dealer import Dealer
from bot.services.groups import Groups
from bot.services.players import Players
from bot.services.refusals import Reason, Refused, Unreachable
from bot.services.tables import Tables
from engine.rules import MIN_PLAYERS
from storage.database import Database
from storage.model.people import Player
from storage.model.table import Phase, Seat, Table

SILENCE_SECONDS = 3 * 60
REMATCH_WAIT_SECONDS = 30


class Lobbies:
    def __init__(
        self,
        db: Database,
        tables: Tables,
        players: Players,
        groups: Groups,
        dealer: Dealer,
        pace: Pace,
    ) -> None:
        self._db = db
        self._tables = tables
        self._players = players
        self._groups = groups
        self._dealer = dealer
        self._pace = pace

    async def join(self, player: Player, table_id: int) -> Table:
        """Seat a player; one who has the seat already becomes ready. Raises Unreachable."""
        async with self.hold(table_id) as table:
            if table.seat(player.id):
                return await self.store(table.with_seat(player.id, ready=True), player.id)
            await self.check_welcome(player, table)
            if not player.reachable:
                raise Unreachable(table.token)
            table = replace(table, seats=(*table.seats, Seat(player.id)))
            return await self.store(table, player.id)

    async def ready(self, player: Player, table_id: int, terms: int) -> None:
        """Agree to the setup whose fingerprint is `terms`."""
        async with self._seated(player, table_id) as table:
            if terms != table.setup.fingerprint:
                raise Refused(Reason.TABLE_CHANGED)
            await self.store(table.with_seat(player.id, ready=True), player.id)

    async def leave(self, player: Player, table_id: int) -> None:
        async with self._seated(player, table_id) as table:
            await self.unseat(table, player.id, by=player.id)

    async def start(self, player: Player, table_id: int) -> Table:
        """Deal, or ask those who must for their Ready and deal after the last."""
        async with self._seated(player, table_id) as table:
            if not table.invited and player.id != table.host_id:
                raise Refused(Reason.HOST_ONLY)
            if len(table.seats) < MIN_PLAYERS:
                raise Refused(Reason.TOO_FEW_PLAYERS)
            wait = table.opened_at + self._pace.pause(REMATCH_WAIT_SECONDS) - self._pace.now()
            if table.absent and wait > 0:
                raise Refused(Reason.TOO_EARLY, seconds=math.ceil(wait))
            table = replace(table.with_seat(player.id, ready=True), starting=True, menu=None)
            return await self.store(table, player.id)

    async def check_welcome(self, player: Player, table: Table) -> None:
        """Refuse a player who may not take a seat at this table."""
        if table.group_id and player.id in (await self._groups.get(table.group_id)).barred:
            raise Refused(Reason.BARRED)
        if player.id in table.removed:
            raise Refused(Reason.REMOVED)
        if other := self._tables.of_player(player.id):
            place = (await self._groups.get(other.group_id)).title if other.group_id else ""
            raise Refused(Reason.SEATED_ELSEWHERE, place=place, group_id=other.group_id)
        if len(table.seats) >= table.setup.capacity:
            raise Refused(Reason.TABLE_FULL)

    async def unseat(self, table: Table, player_id: int, by: int | None = None) -> None:
        """Take a player out of a held lobby. The last one closes it."""
        if player_id == table.host_id:
            table = replace(table, opener_id=None, menu=None, starting=False)
        table = table.without(player_id)
        await (self.store(table, by) if table.seats else self.close(table, by))

    async def close(self, table: Table, by: int | None = None) -> None:
        freed = table.with_seats(lambda seat: replace(seat, occupied=False))
        await self._tables.commit(replace(freed, phase=Phase.CLOSED), by)

    async def store(self, table: Table, by: int | None = None) -> Table:
        """Store a changed lobby, and deal if nothing is left to wait for."""
        enough = len(table.seats) >= MIN_PLAYERS
        all_back = bool(table.invited) and not table.absent and not table.menu
        table = replace(table, starting=enough and (table.starting or all_back))
        if table.starting:
            table = await self._ask_the_silent(table)
        async with self._db.transaction() as tx:
            if table.starting and all(seat.ready for seat in table.seats):
                return await self._dealer.deal(tx, table, by)
            return await self._tables.save(tx, replace(table, touched_at=self._pace.now()), by)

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

    async def _ask_the_silent(self, table: Table) -> Table:
        """Nobody is dealt in who may have walked away, or who would get no hand."""
        for player in await self._players.many(table.player_ids):
            heard_at = self._players.heard_at(player.id) or table.touched_at
            if self._pace.now() - heard_at > SILENCE_SECONDS or not player.reachable:
                table = table.with_seat(player.id, ready=False)
        return table
