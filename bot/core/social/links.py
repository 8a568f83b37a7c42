"""Following a link to a table: a lobby's own, or an invitation card's."""

from dataclasses import dataclass

from bot.core.people import Player
from bot.core.social.cards import InvitationCards
from bot.core.tables.wiring import TableServices
from engine.table import AnyPublicTable, Lobby


@dataclass
class Links:
    _cards: InvitationCards
    _tables: TableServices

    async def follow(
        self, actor: Player, token: str, *, side: int | None = None, may_watch: bool = False
    ) -> AnyPublicTable:
        """Join the lobby. With `may_watch`, a game or the actor's own table is only shown."""
        table = await self._cards.table_for(actor, token)
        if may_watch and (table.seat(actor.id) or not isinstance(table, Lobby)):
            return await self._tables.spectating.watch(actor, table.token)
        return await self._tables.lobbies.join(actor, table.token, side=side)
