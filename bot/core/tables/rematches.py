"""Opening the table that follows a game."""

import asyncio
from dataclasses import dataclass, replace
from weakref import WeakValueDictionary

from bot.core.clocks import Clocks
from bot.core.people import Player
from bot.core.people.groups import Groups
from bot.core.people.rights import Rights
from bot.core.refusals import Reason, Refused
from bot.core.tables.absences import Absences
from bot.core.tables.hosting import Hosting
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.store import TableStore
from engine.scoring.calendar import DAY, WEEK
from engine.table import AnyPublicTable, Kind, Lobby, LobbySeat, Phase, Table
from storage import tables
from storage.database import Database

OFFER_SECONDS = DAY
# The limit for one game, since each call notifies the opponents, who may be strangers.
MOST_CALLS = 3


@dataclass
class Rematches:
    _db: Database
    _store: TableStore
    _groups: Groups
    _rights: Rights
    _lobbies: Lobbies
    _hosting: Hosting
    _absences: Absences
    _clocks: Clocks

    def __post_init__(self) -> None:
        # By game. Two who ask in the same instant must not each open a table.
        self._opening: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def call(self, actor: Player, table_id: int) -> AnyPublicTable:
        """Sit at the table that follows a game, which the first to ask opens. Raises Unreachable.

        To ask for a rematch is to agree to the game's own terms, but not to changed ones.
        """
        previous = await self._store.game(table_id)
        if previous.phase not in (Phase.FINISHED, Phase.STOPPED) or not previous.kind.has_rematch:
            raise Refused(Reason.STALE)
        if not previous.seat(actor.id):
            raise Refused(Reason.NOT_YOUR_REMATCH)
        group_id = previous.group_id
        in_group = bool(group_id and await self._rights.may_open(actor, group_id))
        rematch = await self._table_after(actor, previous, in_group=in_group)
        return await self._lobbies.join(actor, rematch.token, previous.setup.fingerprint)

    async def _table_after(
        self, player: Player, previous: Table, *, in_group: bool
    ) -> AnyPublicTable:
        """The rematch. A new one is in the game's group if `in_group`, and otherwise private."""
        db = self._db.quick_reader
        async with self._opening.setdefault(previous.id, asyncio.Lock()):
            if rematch_id := await tables.rematch_of(db, previous.id):
                if not (rematch := await self._store.get(rematch_id)).live:
                    raise Refused(Reason.STALE)
                return rematch
            offered = WEEK if previous.over_days else OFFER_SECONDS
            expired = self._clocks.now() - previous.touched_at > offered
            if expired or await tables.rematch_calls(db, previous.id) >= MOST_CALLS:
                raise Refused(Reason.STALE)
            lobby = await self._lobby_after(previous, in_group=in_group)
            for player_id in lobby.absent:
                if player_id != player.id and await self._absences.excuse_of(player_id, lobby):
                    lobby = lobby.not_awaiting(player_id)
            if lobby.seating(LobbySeat(player.id)).is_deserted:
                raise Refused(Reason.NOBODY_FOR_A_REMATCH)
            return await self._hosting.host(player, lobby)

    async def _lobby_after(self, previous: Table, *, in_group: bool) -> Lobby:
        lobby = replace(
            self._store.new_lobby(Kind.PRIVATE, previous.setup),
            series_id=previous.series_id or previous.id,
            previous_id=previous.id,
            invited=tuple(previous.player_ids),
        )
        for seat in previous.seats:
            if seat.computer:
                lobby = lobby.seating(LobbySeat(seat.player_id, seat.computer))
        if in_group and previous.shown_in:
            topic = (await self._groups.get(previous.shown_in)).topic or previous.topic
            lobby = replace(lobby, kind=Kind.GROUP, group_id=previous.group_id, topic=topic)
        return lobby
