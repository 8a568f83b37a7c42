"""A player's own data: a copy of it, and its deletion."""

from dataclasses import replace
from typing import Any

from bot.services.players import Players
from bot.services.refusals import Reason, Refused
from bot.services.tables import Tables
from storage import accounts, tournaments
from storage.database import Database
from storage.model.people import Player, Preferences


class Accounts:
    def __init__(self, db: Database, players: Players, tables: Tables, contact: str) -> None:
        self.contact = contact
        """The operator's."""
        self._db = db
        self._players = players
        self._tables = tables

    async def everything(self, player: Player) -> dict[str, list[dict[str, Any]]]:
        return await accounts.everything(self._db.browser, player.id)

    async def delete(self, player_id: int) -> None:
        """Games and the ledger name the player only by our id, so they stay whole."""
        async with self._db.transaction() as tx:
            seated = any(t.seat(player_id) and not t.solo for t in self._tables.live)
            if seated or await tournaments.entered_by(tx, player_id):
                raise Refused(Reason.STILL_PLAYING)
            player = await self._players.current(tx, player_id)
            if player.telegram_id:
                await accounts.erase(tx, player_id, player.telegram_id)
                await self._players.save(tx, _blank(player))
        for game in self._tables.live:
            if game.seat(player_id):
                async with self._tables.hold(game.id) as game:
                    if game.live and game.solo:
                        await self._tables.commit(game.closed())


def _blank(player: Player) -> Player:
    return replace(
        player,
        telegram_id=None,
        name="",
        client_language="",
        reachable=False,
        preferences=Preferences(),
        premium_until=None,
    )
