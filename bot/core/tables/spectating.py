"""Who may watch a game: its group's members, or anyone if it is an open tournament's match."""

from dataclasses import dataclass

from bot.core.people import Player
from bot.core.people.wiring import PeopleServices
from bot.core.refusals import Reason, Refused
from bot.core.tables.directory import public
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.store import TableStore
from engine.table import AnyPublicTable, Lobby


@dataclass
class Spectating:
    _store: TableStore
    _lobbies: Lobbies
    _people: PeopleServices

    async def watch(self, actor: Player, token: str, *, keep_seat: bool = False) -> AnyPublicTable:
        """Their own table, or a game to watch. Unless `keep_seat`, a solo game is set aside."""
        table = await self._store.with_token(token)
        if table.seat(actor.id):
            return public(table)
        if isinstance(table, Lobby) or (keep_seat and self._store.of_player(actor.id)):
            raise Refused(Reason.STALE)
        if not table.has_spectators:
            raise Refused(Reason.ALREADY_DEALT)
        if table.group_id:
            await self._people.rights.check_member(actor, table.group_id)
        await self._people.groups.check_welcome(table.group_id, actor)
        await self._lobbies.check_free(actor)
        await self._lobbies.set_aside(actor.id)
        return public(table)

    async def may_stay(self, viewer: Player, table_id: int) -> bool:
        """False once a spectator has left the group. Raises Refused if Telegram does not answer."""
        table = await self._store.get(table_id)
        if not table.group_id or table.seat(viewer.id):
            return True
        return await self._people.rights.is_member(viewer, table.group_id)
