"""The tables in memory: one lock each, and one way to store a change."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from random import Random
from typing import TypeVar, cast

from cachetools import LRUCache

from bot.core.clocks import Clocks
from bot.core.load import Load
from bot.core.people import Player
from bot.core.refusals import Reason, Refused, existing
from bot.core.tables.locks import Hold, Locks
from bot.core.tables.watermark import UpdateWatermark
from bot.core.watchers import Watchers
from engine.table import AnyPublicTable, AnyTable, Kind, Lobby, PublicTable, Setup, Table
from storage import dormant, tables
from storage.database import Database, Transaction, Writes
from storage.seats import SeatedElsewhere

CACHED = 250
MOST_OVER_DAYS = 10
MOST_IN_A_GROUP = 20

T = TypeVar("T", bound=AnyTable)
R = TypeVar("R")
LobbyListener = Callable[[Transaction, Lobby | None, AnyTable], Awaitable[None]]


class TableStore:
    """A cache of the database. It holds every lobby, and every running game but the dormant.

    Those, like ended tables, are read when they are asked for. So `live`, `games` and the methods
    that find a player's one live seat know nothing of them.
    """

    next_deadline: Callable[[Table], float]
    """When something is next due in a dormant game. It is stored with each change."""

    def __init__(
        self, db: Database, load: Load, watermark: UpdateWatermark, clocks: Clocks, rng: Random
    ) -> None:
        self._load = load
        self._watermark = watermark
        self._db = db
        self._clocks = clocks
        self._rng = rng
        self._live: dict[int, AnyTable] = {}
        self._lobbies: dict[int, Lobby] = {}
        self._awaiting: dict[int, Lobby] = {}
        self._among_strangers: dict[int, Lobby] = {}
        self._seated: dict[int, AnyTable] = {}
        self._set_aside: dict[int, Table] = {}
        self._cached: LRUCache[int, tuple[AnyTable, float]] = LRUCache(CACHED)
        """Each with the uptime's offset by which its clocks were converted."""
        self.locks = Locks()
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
        return list(self._lobbies.values())

    @property
    def awaiting(self) -> list[Lobby]:
        """The lobbies that have asked somebody to come."""
        return list(self._awaiting.values())

    @property
    def among_strangers(self) -> list[Lobby]:
        """The public lobbies, the longest waiting first."""
        return sorted(self._among_strangers.values(), key=lambda lobby: lobby.id)

    @property
    def games(self) -> list[Table]:
        return [table for table in self._live.values() if isinstance(table, Table)]

    def running(self, table_id: int) -> Table:
        """A game that is known to be in memory."""
        return cast(Table, self._live[table_id])

    def is_in_memory(self, table_id: int) -> bool:
        return table_id in self._live

    async def of_group(self, group_id: int) -> list[AnyPublicTable]:
        """Its open and running tables, with the newest of its dormant games."""
        ids = await dormant.of_group(self._db.quick_reader, group_id, MOST_IN_A_GROUP)
        held = [table for table in self.live if table.group_id == group_id]
        return [*held, *[await self._without_cards(table_id) for table_id in ids]]

    async def over_days_of(self, player_id: int) -> list[AnyPublicTable]:
        """Their lobbies and running games over days, also those in which they have gone out."""
        ids = await dormant.of_player(self._db.quick_reader, player_id)
        return [self._live.get(id_) or await self._without_cards(id_) for id_ in ids]

    async def waiting_for(self, player_id: int) -> list[int]:
        """The ids of the games over days in which it is their move, the most urgent first."""
        return await dormant.waiting_for(self._db.quick_reader, player_id)

    async def has_room_over_days(self, player_id: int) -> bool:
        return await dormant.count_seats(self._db.quick_reader, player_id) < MOST_OVER_DAYS

    async def every_dormant(self) -> AsyncIterator[Table]:
        for table_id in await dormant.every(self._db.quick_reader):
            yield await self.game(table_id)

    def open_to(self, player: Player) -> list[Lobby]:
        """The public lobbies that have room for the player, the longest waiting first."""
        return [lobby for lobby in self.among_strangers if lobby.has_room_for(player.account_ids)]

    async def with_token(self, token: str) -> AnyTable:
        """A table that is open or running."""
        table_id = await tables.id_of(self._db.quick_reader, token)
        if table_id and (table := await self.get(table_id)).live:
            return table
        raise Refused(Reason.LOBBY_CLOSED)

    def of_player(self, player_id: int) -> AnyTable | None:
        """The live table at which the player sits. Beside those over days, they have one seat."""
        return self._seated.get(player_id)

    def lobby_of(self, player_id: int) -> Lobby | None:
        return table if isinstance(table := self.of_player(player_id), Lobby) else None

    def lobbies_of(self, player_id: int) -> list[Lobby]:
        """Their live lobby, and then those over days, the newest first."""
        seated = (lobby for lobby in self.lobbies if lobby.seat(player_id))
        return sorted(seated, key=lambda lobby: (lobby.over_days, -lobby.id))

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
        if table := self._live.get(table_id):
            return table
        table, cached_by = self._cached.get(table_id, (None, 0))
        offset = self._watermark.uptime_offset
        if not table or (table.live and abs(offset - cached_by) > 1):
            table = _shifted(existing(await tables.get(self._db.quick_reader, table_id)), offset)
            self._cached[table_id] = table, offset
        return table

    async def game(self, table_id: int) -> Table:
        """A table that has been dealt. Its game may have ended."""
        if isinstance(table := await self.get(table_id), Lobby):
            raise Refused(Reason.STALE)
        return table

    async def lobby(self, table_id: int) -> Lobby:
        """Raises Refused if it is closed or already dealt."""
        if not (table := await self.get(table_id)).live:
            raise Refused(Reason.LOBBY_CLOSED)
        if isinstance(table, Table):
            raise Refused(Reason.ALREADY_DEALT)
        return table

    def hold(self, table_id: int) -> Hold[AnyTable]:
        return self.locks.hold(table_id, lambda: self.get(table_id))

    def hold_lobby(self, table_id: int) -> Hold[Lobby]:
        return self.locks.hold(table_id, lambda: self.lobby(table_id))

    def hold_game(self, table_id: int) -> Hold[Table]:
        return self.locks.hold(table_id, lambda: self.game(table_id))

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
            saved = await tables.save(tx, old and self._as_stored(old), self._as_stored(table))
        except SeatedElsewhere:
            raise Refused(Reason.SEATED_ELSEWHERE, place="") from None
        table = table if old else replace(table, id=saved.id)
        for player_id in (
            table.people if table.over_days and tables.seats_anyone(old, table) else ()
        ):
            if await dormant.count_seats(tx, player_id) > MOST_OVER_DAYS:
                raise Refused(Reason.TOO_MANY_GAMES, n=MOST_OVER_DAYS)
        if not isinstance(old, Table):
            for listener in self.lobby_listeners:
                await listener(tx, old, table)
        self._finish_saving(tx, old, table, by)
        return table

    async def commit(self, table: T, by: int | None = None) -> T:
        """`save` by itself. A game's change reads nothing, so it shares its commit with others."""
        old = await self.get(table.id) if table.id else None
        if table == old:
            return table
        if not isinstance(old, Table) or tables.seats_anyone(old, table):
            async with self._db.transaction() as tx:
                return await self.save(tx, table, by)
        writes = Writes()
        tables.queue_changes(writes, self._as_stored(old), self._as_stored(table))
        self._finish_saving(writes, old, table, by)
        await self._db.commit(writes)
        return table

    async def share(self, table: AnyTable, work: Callable[[Transaction], Awaitable[R]]) -> R:
        """Deal, settle or change a table in a transaction that shares its commit with others."""
        subjects: set[object] = {*table.people}
        if table.group_id:
            subjects.add(("group", table.group_id))
        if table.kind is Kind.MATCH:
            subjects.add("events")
        return await self._db.share(work, subjects)

    async def put_off(self, table_id: int, until: float) -> None:
        """Have a dormant game looked at again only then."""
        dormant.put_off(writes := Writes(), table_id, until - self._watermark.uptime_offset)
        await self._db.commit(writes)

    async def dormant_due(self, most: int) -> list[int]:
        """The ids of some whose deadline has passed, with every earlier tap handled."""
        uptime = self._watermark.handled_until - self._watermark.uptime_offset
        return await dormant.due(self._db.quick_reader, uptime, most)

    async def _without_cards(self, table_id: int) -> PublicTable:
        table = await tables.without_cards(self._db.quick_reader, table_id)
        return table.shifted(self._watermark.uptime_offset)

    def _as_stored(self, table: T) -> T:
        return _shifted(table, -self._watermark.uptime_offset) if table.over_days else table

    def _finish_saving(
        self, writes: Writes, old: AnyTable | None, table: AnyTable, by: int | None
    ) -> None:
        if isinstance(table, Table) and table.over_days:
            offset = self._watermark.uptime_offset
            dormant.set_due(
                writes, table.id, self.next_deadline(table) - offset if table.live else None
            )
        writes.after_commit(lambda: self._remember(old, table))
        writes.after_commit(lambda: self.watchers.tell(old, table, by))

    def _remember(self, old: AnyTable | None, table: AnyTable) -> None:
        for player_id in old.occupants if old and not old.over_days else ():
            del self._seated[player_id]
        if not table.over_days:
            self._seated |= dict.fromkeys(table.occupants, table)
        self._set_aside.pop(table.id, None)
        if not isinstance(old, Table):
            self._index_lobby(table)
        if not table.live or (isinstance(table, Table) and table.dormant):
            self._live.pop(table.id, None)
            self._cached[table.id] = table, self._watermark.uptime_offset
            return
        self._live[table.id] = table
        if isinstance(table, Table) and not table.occupants:
            self._set_aside[table.id] = table

    def _index_lobby(self, table: AnyTable) -> None:
        lobby = table if isinstance(table, Lobby) and table.live else None
        for index, belongs in (
            (self._lobbies, True),
            (self._awaiting, lobby and lobby.awaited),
            (self._among_strangers, table.among_strangers),
        ):
            if lobby and belongs:
                index[table.id] = lobby
            else:
                index.pop(table.id, None)


def _shifted(table: T, seconds: float) -> T:
    return cast(T, table.shifted(seconds)) if isinstance(table, Table) else table
