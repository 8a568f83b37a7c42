"""A player's own data: a copy of it, and its deletion."""

import asyncio
import json
from dataclasses import dataclass, replace

from cachetools import TTLCache

from bot.core.people import Player, Preferences
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.store import TableStore
from engine.table import EventKind, Lobby
from storage import accounts, events
from storage.database import Database, Transaction


@dataclass
class Accounts:
    _db: Database
    _players: Players
    _store: TableStore
    _lobbies: Lobbies

    def __post_init__(self) -> None:
        self._just_served: TTLCache[int, None] = TTLCache(10_000, ttl=60)

    async def everything(self, viewer: Player) -> str:
        """The player's data as JSON. It can be large, so it is limited to once a minute."""
        if viewer.id in self._just_served:
            raise Refused(Reason.TOO_FAST)
        self._just_served[viewer.id] = None
        stored = await accounts.everything(self._db.reader, viewer.account_ids)
        return await asyncio.to_thread(
            json.dumps, stored, default=dict, ensure_ascii=False, indent=1
        )

    async def delete(self, actor: Player) -> None:
        """Erase personal data. Games and the ledger hold only our own id, so they are kept."""
        async with self._db.transaction() as tx:
            # One who has gone out of a running game is no longer busy, but is still to be paid.
            over_days = await self._store.over_days_of(actor.id)
            own = [table for table in (*self._store.live, *over_days) if table.seat(actor.id)]
            seated = any(isinstance(table, Lobby) or not table.solo for table in own)
            if seated or await events.entered_by(tx, EventKind.TOURNAMENT, actor.id):
                raise Refused(Reason.STILL_PLAYING)
            await self.erase(tx, actor.id)
            await self._players.journal.deleted(tx, await self._players.get(actor.id))
        await self._lobbies.set_aside(actor.id)
        for game in own:
            await self._lobbies.drop(game.id)

    async def erase(self, tx: Transaction, player_id: int) -> None:
        player = await self._players.current(tx, player_id)
        if player.telegram_id:
            accounts.erase(tx, player_id)
            await self._players.leave_trace(tx, player_id, player.telegram_id)
            await self._players.save(tx, _blank(player))


def _blank(player: Player) -> Player:
    return replace(
        player,
        telegram_id=None,
        name="",
        client_language="",
        reachable=False,
        preferences=Preferences(),
        premium_until=None,
        premium=False,
    )
