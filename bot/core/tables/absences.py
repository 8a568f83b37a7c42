"""Notices when someone for whom a lobby waits can no longer come."""

from dataclasses import dataclass

from bot.core.people.players import Players
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.notices import Excuse
from bot.core.tables.store import TableStore
from engine.table import Lobby


@dataclass
class Absences:
    _store: TableStore
    _players: Players
    _lobbies: Lobbies

    async def sweep(self) -> None:
        for lobby in self._store.awaiting:
            for player_id in lobby.awaited:
                if why := await self.excuse_of(player_id, lobby):
                    await self._lobbies.excuse(player_id, lobby.id, why)

    async def excuse_of(self, player_id: int, lobby: Lobby) -> Excuse | None:
        player = await self._players.get(player_id)
        # One who has only the app sees a game over days when they next open it.
        reachable = not player.deleted if lobby.over_days else self._players.can_reach(player)
        if self._players.is_banned(player) or not reachable:
            return Excuse.UNAVAILABLE
        if (
            lobby.over_days
            or not (table := self._store.of_player(player_id))
            or table.id == lobby.id
        ):
            return None
        # A game with computers can be set aside, but one begun after the invitation means no.
        moved_on = self._store.is_busy(player_id) or table.opened_at > lobby.touched_at
        return Excuse.ELSEWHERE if moved_on else None
