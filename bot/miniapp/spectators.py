"""Ends the watching of those who have left a game's group. Telegram does not always tell of it."""

from contextlib import suppress
from dataclasses import dataclass

from bot.core.clocks import Clocks
from bot.core.people.players import Players
from bot.core.refusals import Refused
from bot.core.tables.spectating import Spectating
from bot.miniapp.sessions import Sessions

CHECK_SECONDS = 30


@dataclass
class Spectators:
    _sessions: Sessions
    _players: Players
    _spectating: Spectating
    _clocks: Clocks
    _checked_at: float = 0

    async def check(self) -> None:
        if self._clocks.steady() - self._checked_at < CHECK_SECONDS:
            return
        self._checked_at = self._clocks.steady()
        for visitor, table_id in self._sessions.watching():
            player = await self._players.get(visitor.player_id)
            with suppress(Refused):  # Telegram does not answer, and the next check asks again
                may_stay = await self._spectating.may_stay(player, table_id)
                if not may_stay and visitor.table_id == table_id:
                    visitor.table_id = None
                    self._sessions.refresh(player.id)
