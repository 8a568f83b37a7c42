"""Joining and leaving a lobby, and getting from it to the deal."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from bot.core.clocks import Clocks
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.people.rights import Rights
from bot.core.refusals import Reason, Refused, Unreachable
from bot.core.tables.choices import obstacle
from bot.core.tables.dealer import Dealer
from bot.core.tables.directory import public
from bot.core.tables.notices import CannotCover, Dismissal, Excuse, NotComing, SeatLost
from bot.core.tables.stakes import Stakes
from bot.core.tables.store import MOST_OVER_DAYS, TableStore
from engine.scoring.calendar import DAY
from engine.scoring.pot import USUAL_STAKE
from engine.table import AnyPublicTable, AnyTable, Kind, Lobby, LobbySeat, Table
from engine.table.lobby import SIDES
from storage.database import Database, Transaction

SILENCE_SECONDS = 3 * 60
REMATCH_WAIT_SECONDS = 30
QUICK_WAIT_SECONDS = 20
LONGEST_CUT = 64
MOST_SET_ASIDE = 5


@dataclass
class Lobbies:
    _db: Database
    _store: TableStore
    _players: Players
    _groups: Groups
    _rights: Rights
    _stakes: Stakes
    _dealer: Dealer
    _outbox: Outbox
    _clocks: Clocks

    def __post_init__(self) -> None:
        self._started_at = self._clocks.steady()

    async def join(
        self,
        actor: Player,
        token: str,
        terms: int | None = None,
        *,
        side: int | None = None,
        hurried: bool = False,
    ) -> AnyPublicTable:
        """Take a seat, on `side` if the lobby has sides to pick. Raises Unreachable.

        `terms` is the fingerprint of the setup that the actor has seen, if any. Where their consent
        is still needed, their seat is not `ready`, and front ends ask for it.
        For a `hurried` player a public table's host is asked to start now.
        """
        table = await self._store.with_token(token)
        if isinstance(table, Table) and table.seat(actor.id):
            return public(table)
        if isinstance(table, Lobby) and not table.seat(actor.id):
            await self._rights.check_welcome(actor, table.group_id)
        async with self._store.hold_lobby(table.id) as lobby:
            if seat := lobby.seat(actor.id):
                lobby = lobby.with_ready(actor.id, seat.ready or _consents(actor, lobby, terms))
                return await self.store(_on_side(lobby, actor.id, side), actor.id)
            await self._check_newcomer(actor, lobby)
        async with self.making_room(actor.id, table), self._store.hold_lobby(table.id) as lobby:
            if lobby.seat(actor.id):  # the other half of a double tap was quicker
                return public(lobby)
            await self._check_newcomer(actor, lobby)
            lobby = lobby.seating(LobbySeat(actor.id, ready=_consents(actor, lobby, terms)))
            lobby = _on_side(lobby, actor.id, side)
            if hurried and lobby.kind is Kind.PUBLIC and lobby.host_id:
                lobby = replace(lobby.with_ready(lobby.host_id, False), starting=True)
            return await self.store(replace(lobby, short=lobby.short - {actor.id}), actor.id)

    async def join_side(self, actor: Player, token: str, terms: int, side: int) -> AnyPublicTable:
        """`take_side`, for one who may have no seat yet. If they fill a rematch, it is dealt."""
        table: AnyPublicTable = await self._store.with_token(token)
        if not table.seat(actor.id):
            table = await self.join(actor, token, terms, side=side)
            if not isinstance(table, Lobby):
                return table
        return await self.take_side(actor, table.id, side)

    async def take_side(self, actor: Player, table_id: int, side: int) -> AnyPublicTable:
        async with self._seated(actor, table_id) as (lobby, seat):
            if not lobby.picks_sides or side not in SIDES:
                raise Refused(Reason.STALE)
            if side == seat.side:
                return public(lobby)
            return await self.store(_on_side(lobby, actor.id, side), actor.id)

    async def ready(self, actor: Player, table_id: int, terms: int) -> None:
        """Agree to the setup whose fingerprint is `terms`."""
        async with self._seated(actor, table_id) as (lobby, _):
            if terms != lobby.setup.fingerprint:
                raise Refused(Reason.TABLE_CHANGED)
            await self.store(lobby.with_ready(actor.id), actor.id)

    async def cut(self, actor: Player, table_id: int, word: str) -> None:
        if not 0 < len(word) <= LONGEST_CUT:
            raise Refused(Reason.NO_CUT)
        async with self._seated(actor, table_id) as (lobby, seat):
            await self.store(lobby.with_seat(replace(seat, cut=word)), actor.id)

    async def leave(self, actor: Player, table_id: int) -> None:
        async with self._seated(actor, table_id) as (lobby, _):
            await self.unseat(lobby, actor.id, by=actor.id)

    async def decline(self, actor: Player, table_id: int) -> None:
        """Say no to a rematch or an invitation."""
        await self.excuse(actor.id, table_id, Excuse.DECLINED)

    async def start(self, actor: Player, table_id: int) -> AnyPublicTable:
        """Deal now if everyone is ready, or else as soon as they are."""
        async with self._seated(actor, table_id) as (lobby, _):
            if lobby.host_id and lobby.host_id != actor.id:
                if self.is_silent(lobby, lobby.host_id):
                    lobby = replace(lobby, opener_id=actor.id)
                elif not lobby.invited:
                    raise Refused(Reason.HOST_STARTS)
            if refused := obstacle(lobby):
                raise refused
            wait = (
                lobby.opened_at + self._clocks.scaled(REMATCH_WAIT_SECONDS) - self._clocks.steady()
            )
            if lobby.absent and wait > 0:
                raise Refused(Reason.TOO_EARLY, seconds=math.ceil(wait))
            await self._check_cover(actor, lobby)
            lobby = replace(lobby.with_ready(actor.id), starting=True, editing=False)
            return await self.store(lobby, actor.id)

    def is_silent(self, lobby: Lobby, player_id: int) -> bool:
        if lobby.over_days:
            return self._clocks.steady() - lobby.touched_at > DAY
        heard_at = self._players.heard_at(player_id) or min(lobby.touched_at, self._started_at)
        return self._clocks.steady() - heard_at > SILENCE_SECONDS

    @asynccontextmanager
    async def making_room(self, player_id: int, at: AnyPublicTable) -> AsyncIterator[None]:
        """For a live seat, set their game with computers aside. Restore it if the block is refused.

        Hold no table's lock on entering, or two tasks could deadlock.
        """
        game = None if at.over_days else await self.set_aside(player_id)
        try:
            yield
        except Refused:
            if game and not self._store.of_player(player_id):
                async with self._store.hold_game(game.id) as game:
                    await self._store.commit(game.with_occupied(player_id, game.live))
            raise
        for old in self._store.set_aside_by(player_id)[MOST_SET_ASIDE:] if game else ():
            await self.drop(old.id)

    async def set_aside(self, player_id: int) -> Table | None:
        if not (game := self._store.game_of(player_id)) or not game.solo:
            return None
        async with self._store.hold_game(game.id) as game:
            return await self._store.commit(game.with_occupied(player_id, False), player_id)

    async def drop(self, table_id: int) -> None:
        """End a game with computers, unrecorded."""
        async with self._store.hold_game(table_id) as game:
            if game.live and game.solo:
                await self._store.commit(game.closed())

    async def turn_out(
        self, player_id: int, group_id: int | None = None, why: Dismissal = Dismissal.CALLED_AWAY
    ) -> None:
        """Remove a player from their lobbies. With `group_id`, only in that group."""
        for lobby in self._store.lobbies_of(player_id):
            stays = lobby.over_days and why is Dismissal.CALLED_AWAY
            if stays or group_id not in (None, lobby.group_id):
                continue
            async with self._store.hold(lobby.id) as table:
                if isinstance(table, Lobby) and player_id in table.occupants:
                    # Cancel a pending start: it could deal to someone who is called away next,
                    # and a game with people would cost them their match or their night.
                    await self.unseat(replace(table, starting=False), player_id, why=why)

    async def unseat(
        self, lobby: Lobby, player_id: int, by: int | None = None, why: Dismissal | None = None
    ) -> None:
        """Remove a player from a lobby whose lock the caller holds."""
        lobby = replace(lobby.without(player_id), short=lobby.short - {player_id})
        excuse = Excuse.DECLINED if by == player_id else Excuse.UNAVAILABLE
        async with self._db.transaction() as tx:
            # Leaving a rematch also declines it, or the lobby would wait for them again.
            rest = await self._excused(tx, lobby, player_id, excuse)
            await self._tell_the_unseated(tx, lobby, by, why)
            await self.save(tx, rest, by)

    async def excuse(self, player_id: int, table_id: int, why: Excuse) -> None:
        """Stop waiting for a player, if this table still does."""
        async with self._store.hold(table_id) as lobby:
            if isinstance(lobby, Lobby) and player_id in lobby.awaited:
                async with self._db.transaction() as tx:
                    await self.save(tx, await self._excused(tx, lobby, player_id, why), player_id)

    async def store(
        self, lobby: Lobby, by: int | None = None, why: Dismissal | None = None
    ) -> AnyPublicTable:
        """`save`, and commit it. Those who lose their seats by it are told `why`."""

        async def save(tx: Transaction) -> AnyTable:
            await self._tell_the_unseated(tx, lobby, by, why)
            return await self.save(tx, lobby, by)

        return public(await self._store.share(lobby, save))

    async def save(self, tx: Transaction, lobby: Lobby, by: int | None = None) -> AnyTable:
        """Store a changed lobby, and deal if nothing is left to wait for."""
        lobby = replace(lobby, starting=lobby.wants_to_deal)
        if lobby.starting and not lobby.over_days:
            lobby = await self._ask_the_silent(lobby)
        if lobby.starting and all(seat.ready for seat in lobby.seats):
            if not (short := await self._stakes.short(tx, lobby)):
                return await self._dealer.deal(tx, lobby, by)
            lobby = await self._turn_away(tx, lobby, short)
        return await self._store.save(tx, replace(lobby, touched_at=self._clocks.steady()), by)

    async def check_free(self, player: Player) -> None:
        """Refuse one who is banned, or has a seat that cannot be set aside."""
        self._players.check_not_banned(player)
        if (other := self._store.of_player(player.id)) and self._store.is_busy(player.id):
            place = (await self._groups.get(other.group_id)).title if other.group_id else ""
            raise Refused(Reason.SEATED_ELSEWHERE, place=place)

    async def check_welcome(self, player: Player, lobby: Lobby) -> None:
        await self._groups.check_welcome(lobby.group_id, player)
        if not lobby.removed.isdisjoint(player.account_ids):
            raise Refused(Reason.REMOVED)
        if not lobby.over_days:
            await self.check_free(player)
        elif not await self._store.has_room_over_days(player.id):
            raise Refused(Reason.TOO_MANY_GAMES, n=MOST_OVER_DAYS)
        self._players.check_not_banned(player)
        if lobby.full:
            raise Refused(Reason.TABLE_FULL)

    @asynccontextmanager
    async def _seated(
        self, player: Player, table_id: int
    ) -> AsyncIterator[tuple[Lobby, LobbySeat]]:
        async with self._store.hold_lobby(table_id) as lobby:
            if not (seat := lobby.seat(player.id)):
                raise Refused(Reason.NOT_SEATED)
            yield lobby, seat

    async def _check_newcomer(self, player: Player, lobby: Lobby) -> None:
        await self.check_welcome(player, lobby)
        if not self._players.can_reach(player):
            raise Unreachable(lobby.token)
        await self._check_cover(player, lobby)

    async def _check_cover(self, player: Player, lobby: Lobby) -> None:
        """Refuse one who cannot afford the stake, and note it so that the host can lower it."""
        try:
            await self._stakes.check_cover(player.id, lobby.setup.stake)
        except Refused:
            if not lobby.among_strangers or lobby.seat(player.id):
                await self._store.commit(replace(lobby, short=lobby.short | {player.id}))
            raise

    async def _tell_the_unseated(
        self, tx: Transaction, lobby: Lobby, by: int | None, why: Dismissal | None
    ) -> None:
        if why:
            for player_id in (await self._store.get(lobby.id)).people:
                if player_id not in (by, *lobby.occupants):
                    await self._outbox.tell(tx, player_id, SeatLost(table_id=lobby.id, why=why))

    async def _excused(self, tx: Transaction, lobby: Lobby, player_id: int, why: Excuse) -> Lobby:
        """Tell those who wait for the player, if any do. A rematch that is left alone closes."""
        if player_id not in lobby.awaited:
            return lobby
        rest = lobby.not_awaiting(player_id)
        notice = NotComing(table_id=lobby.id, player_id=player_id, why=why, closed=rest.is_deserted)
        await self._outbox.tell_all(tx, lobby.waiting_for(player_id), notice)
        return rest.closed() if notice.closed else rest

    async def _turn_away(self, tx: Transaction, lobby: Lobby, short: list[int]) -> Lobby:
        """Remove and notify those who cannot afford the stake, and cancel the start."""
        for player_id in short:
            lobby = lobby.without(player_id)
            notice = CannotCover(table_id=lobby.id, stake=lobby.setup.stake)
            await self._outbox.tell(tx, player_id, notice)
        return replace(lobby, starting=False, short=lobby.short.union(short))

    async def _ask_the_silent(self, lobby: Lobby) -> Lobby:
        """Require a new Ready from players who have been inactive or cannot be reached."""
        for player in await self._players.many(lobby.people):
            if self.is_silent(lobby, player.id) or not self._players.can_reach(player):
                lobby = lobby.with_ready(player.id, False)
        return lobby


def _consents(player: Player, lobby: Lobby, terms: int | None) -> bool:
    """Nobody plays for a high stake that they have neither seen nor chosen."""
    if terms is None:
        return lobby.setup.stake <= USUAL_STAKE or lobby.host_id == player.id
    return terms == lobby.setup.fingerprint


def _on_side(lobby: Lobby, player_id: int, side: int | None) -> Lobby:
    """The sides may be uneven for a while, or two people at a full table could never swap."""
    seat = lobby.seat(player_id)
    if seat and lobby.picks_sides and side in SIDES and side != seat.side:
        return replace(lobby.with_side(seat, side), starting=False)
    return lobby
