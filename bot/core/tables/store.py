"""The tables in memory: one lock each, and one way to store a change."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from random import Random
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.core.clocks import Clocks
from bot.core.load import Load
from bot.core.people import Player
from bot.core.refusals import Reason, Refused, existing
from bot.core.watchers import Watchers
from engine.table import AnyTable, Kind, Lobby, Setup, Table
from storage import tables
from storage.database import Database, Transaction, Writes
from storage.seats import SeatedElsewhere

ENDED_CACHED = 200

T = TypeVar("T", bound=AnyTable)
LobbyListener = Callable[[Transaction, Lobby | None, AnyTable], Awaitable[None]]


class TableStore:
    """A cache of the database. Every live table is in it."""

    def __init__(self, db: Database, load: Load, clocks: Clocks, rng: Random) -> None:
        self._load = load
        self._db = db
        self._clocks = clocks
        self._rng = rng
        self._live: dict[int, AnyTable] = {}
        self._seated: dict[int, AnyTable] = {}
        self._set_aside: dict[int, Table] = {}
        self._ended: LRUCache[int, AnyTable] = LRUCache(ENDED_CACHED)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.watchers: Watchers[[AnyTable | None, AnyTable, int | None]] = Watchers()
        """Called with the old table, the new one, and the player who changed it."""
        self.lobby_listeners: list[LobbyListener] = []
        """Called in the transaction that opens, changes or deals a lobby, with the old and new."""

    async def load(self) -> None:
        for table in await tables.live(self._db.quick_reader):
            self._remember(None, table)

    @property
    def live(self) -> list[AnyTable]:
        return list(self._live.values())

    @property
    def lobbies(self) -> list[Lobby]:
        return [table for table in self._live.values() if isinstance(table, Lobby)]

    @property
    def games(self) -> list[Table]:
        return [table for table in self._live.values() if isinstance(table, Table)]

    def is_live(self, table_id: int) -> bool:
        return table_id in self._live

    def in_group(self, group_id: int) -> list[AnyTable]:
        return [table for table in self.live if table.shown_in == group_id]

    def open_to(self, player: Player) -> list[Lobby]:
        """The public lobbies that have room for the player, the longest waiting first."""
        return [t for t in self.lobbies if t.among_strangers and t.has_room_for(player.account_ids)]

    def with_token(self, token: str) -> AnyTable:
        for table in self.live:
            if table.token == token:
                return table
        raise Refused(Reason.LOBBY_CLOSED)

    def of_player(self, player_id: int) -> AnyTable | None:
        """The table at which the player sits. A player has at most one seat at a time."""
        return self._seated.get(player_id)

    def lobby_of(self, player_id: int) -> Lobby | None:
        return table if isinstance(table := self.of_player(player_id), Lobby) else None

    def game_of(self, player_id: int) -> Table | None:
        return table if isinstance(table := self.of_player(player_id), Table) else None

    def is_playing(self, player_id: int) -> bool:
        """Whether they are in a game with people. Not even a match or a night calls them away."""
        return bool((game := self.game_of(player_id)) and not game.solo)

    def is_busy(self, player_id: int) -> bool:
        """Whether they must leave a table before joining another: they play, or are in a lobby."""
        return self.is_playing(player_id) or bool(self.lobby_of(player_id))

    def set_aside_by(self, player_id: int) -> list[Table]:
        """The games with computers that the player has set aside, the latest first."""
        games = [table for table in self._set_aside.values() if table.people == [player_id]]
        return sorted(games, key=lambda table: -table.touched_at)

    async def get(self, table_id: int) -> AnyTable:
        if table := self._live.get(table_id) or self._ended.get(table_id):
            return table
        table = existing(await tables.get(self._db.quick_reader, table_id))
        return self._ended.setdefault(table_id, table) if not table.live else table

    async def game(self, table_id: int) -> Table:
        """A table that has been dealt. Its game may have ended."""
        if isinstance(table := await self.get(table_id), Lobby):
            raise Refused(Reason.STALE)
        return table

    @asynccontextmanager
    async def hold(self, table_id: int) -> AsyncIterator[AnyTable]:
        """Lock a table and yield it. Taps, timeouts and computers all queue here."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            yield await self.get(table_id)

    @asynccontextmanager
    async def hold_lobby(self, table_id: int) -> AsyncIterator[Lobby]:
        """Lock a lobby. Raises Refused if it is closed or already dealt."""
        async with self.hold(table_id) as table:
            if not table.live:
                raise Refused(Reason.LOBBY_CLOSED)
            if isinstance(table, Table):
                raise Refused(Reason.ALREADY_DEALT)
            yield table

    @asynccontextmanager
    async def hold_game(self, table_id: int) -> AsyncIterator[Table]:
        async with self.hold(table_id):
            yield await self.game(table_id)

    def new_lobby(self, kind: Kind, setup: Setup, *, promised: bool = False) -> Lobby:
        """A new lobby, not stored yet. Overload refuses it, unless an event `promised` it."""
        if self._load.overloaded and not promised:
            raise Refused(Reason.OVERLOADED)
        now, token = self._clocks.steady(), secrets.token_urlsafe(12)
        secret = self.new_secret()
        return Lobby(
            token=token, secret=secret, kind=kind, setup=setup, opened_at=now, touched_at=now
        )

    def new_secret(self) -> str:
        return self._rng.randbytes(32).hex()

    async def save(self, tx: Transaction, table: T, by: int | None = None) -> T:
        """Store a new table, or one whose lock is held. Save a table only once in a transaction."""
        old = await self.get(table.id) if table.id else None
        try:
            table = await tables.save(tx, old, table)
        except SeatedElsewhere:
            raise Refused(Reason.SEATED_ELSEWHERE, place="") from None
        if not isinstance(old, Table):
            for listener in self.lobby_listeners:
                await listener(tx, old, table)
        self._after_commit(tx, old, table, by)
        return table

    async def commit(self, table: T, by: int | None = None) -> T:
        """`save` by itself. A game's change reads nothing, so it shares its commit with others."""
        old = self._live.get(table.id)
        if table == old:
            return table
        if not isinstance(old, Table) or tables.seats_anyone(old, table):
            async with self._db.transaction() as tx:
                return await self.save(tx, table, by)
        writes = Writes()
        tables.queue_changes(writes, old, table)
        self._after_commit(writes, old, table, by)
        await self._db.commit(writes)
        return table

    def _after_commit(
        self, writes: Writes, old: AnyTable | None, table: AnyTable, by: int | None
    ) -> None:
        writes.after_commit(lambda: self._remember(old, table))
        writes.after_commit(lambda: self.watchers.tell(old, table, by))

    def _remember(self, old: AnyTable | None, table: AnyTable) -> None:
        for player_id in old.occupants if old else ():
            del self._seated[player_id]
        self._seated |= dict.fromkeys(table.occupants, table)
        self._set_aside.pop(table.id, None)
        if isinstance(table, Table) and table.live and not table.occupants:
            self._set_aside[table.id] = table
        if table.live:
            self._live[table.id] = table
        else:
            self._live.pop(table.id, None)
            self._ended[table.id] = table
