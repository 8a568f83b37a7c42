"""An admin's /stop."""

from bot.services.refusals import Reason, Refused
from bot.services.settlement import Settlement
from bot.services.tables import Tables
from engine import Refusal
from storage.database import Database
from storage.model.table import Phase


class Stopping:
    def __init__(self, db: Database, tables: Tables, settlement: Settlement) -> None:
        self._db = db
        self._tables = tables
        self._settlement = settlement

    async def stop(self, table_id: int, admin_of: int | None) -> None:
        """End a group's game with no loser."""
        async with self._tables.hold(table_id) as table:
            if not admin_of or admin_of != table.group_id:
                raise Refused(Reason.ADMINS_ONLY)
            if table.phase is not Phase.PLAYING:
                raise Refused(Refusal.GAME_OVER)
            async with self._db.transaction() as tx:
                await self._settlement.settle(tx, table)
