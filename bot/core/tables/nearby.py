"""Requests that name no table, such as /join. Which one they mean depends on their place."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.chats import forum_topic
from bot.core.people import Player
from bot.core.people.rights import Actor, Rights
from bot.core.refusals import Reason, Refused
from bot.core.tables.directory import public
from bot.core.tables.hosting import Hosting
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.snapshots import AnySnapshot, LobbySnapshot, Snapshots
from bot.core.tables.store import TableStore
from engine.table import AnyPublicTable, AnyTable, Kind, Lobby

MOST_LOBBIES_LISTED, MOST_TABLES_LISTED = 6, 20


class Place(NamedTuple):
    group_id: int | None = None
    """None in the actor's private chat."""
    topic: int | None = None
    is_reply: bool = False
    table_id: int | None = None
    """The table whose message the request replies to."""


class WhichLobby(Exception):
    """A question: the actor is to choose one of these lobbies."""

    def __init__(self, lobbies: list[LobbySnapshot]) -> None:
        self.lobbies = lobbies


@dataclass
class Nearby:
    _store: TableStore
    _snapshots: Snapshots
    _lobbies: Lobbies
    _hosting: Hosting
    _rights: Rights

    async def open(
        self, actor: Actor, place: Place, choices: Sequence[str]
    ) -> tuple[AnyPublicTable, bool]:
        """As `Hosting.open`, but a host's choices change the lobby that they already have."""
        if isinstance(actor, Player) and (own := self._hosted_by(actor, place)):
            # Nobody tells a bot that a topic is deleted. Asking for its lobby moves it here.
            elsewhere = place.group_id and forum_topic(own.topic) != forum_topic(place.topic)
            if choices or elsewhere:
                await self._hosting.change(actor, own.id, choices)
                return public(own), False
        return await self._hosting.open(actor, _group_id(place), place.topic, choices)

    async def join(self, actor: Player, place: Place) -> tuple[AnyPublicTable, bool]:
        """The table, and whether the seat is new. Raises WhichLobby rather than guess."""
        table, *others = meant = await self._lobbies_meant(actor, place)
        is_new = not table.seat(actor.id)
        # A reply to another message, such as a closed lobby's, did not ask for this one.
        if others or (is_new and place.is_reply and place.table_id != table.id):
            lobbies = [each for each in meant if isinstance(each, Lobby)][:MOST_LOBBIES_LISTED]
            raise WhichLobby([await self._snapshots.lobby(lobby) for lobby in lobbies])
        return await self._lobbies.join(actor, table.token), is_new

    async def start(self, actor: Player, place: Place) -> AnyPublicTable:
        meant = await self._lobbies_meant(actor, place)
        own = next((table for table in meant if table.seat(actor.id)), meant[0])
        return await self._lobbies.start(actor, own.id)

    async def own_tables(self, viewer: Player, place: Place) -> list[AnyPublicTable]:
        """Their table that is replied to, else their live one, else those over days here."""
        over_days = await self._store.over_days_of(viewer.id)
        live = [table] if (table := self._store.of_player(viewer.id)) else []
        here = [table for table in over_days if place.group_id in (None, table.group_id)]
        replied = [table for table in over_days if table.id == place.table_id]
        return list(map(public, replied or live or here))

    async def tables(self, viewer: Actor, place: Place, *, to_stop: bool) -> list[AnySnapshot]:
        """The group's table that is replied to, else the viewer's, else the topic's, else all.

        Those over days are meant only while there is no live one.
        """
        tables = await self._shown_to(viewer, _group_id(place), place.table_id, to_stop=to_stop)
        if not tables:
            hidden = await self._store.of_group(_group_id(place))
            raise Refused(Reason.PLAYED_IN_PRIVATE if hidden else Reason.NO_GAME)
        replied = [table for table in tables if table.id == place.table_id]
        tables = [table for table in tables if not table.over_days] or tables
        if to_stop:  # a game before a lobby
            tables = [table for table in tables if not isinstance(table, Lobby)] or tables
        own = [table for table in tables if isinstance(viewer, Player) and table.seat(viewer.id)]
        meant = replied or own or [t for t in tables if t.topic == place.topic] or tables
        return [await self._snapshots.of(table.id) for table in meant[:MOST_TABLES_LISTED]]

    async def table(
        self, viewer: Actor, group_id: int, table_id: int, *, to_stop: bool
    ) -> AnySnapshot:
        """The one that the viewer has picked from `tables`."""
        shown = await self._shown_to(viewer, group_id, table_id, to_stop=to_stop)
        if all(table.id != table_id for table in shown):
            raise Refused(Reason.STALE)
        return await self._snapshots.of(table_id)

    async def _shown_to(
        self, viewer: Actor, group_id: int, named: int | None, *, to_stop: bool
    ) -> list[AnyPublicTable]:
        """Of its dormant games it has the newest, and the `named` one however old it is."""
        if to_stop:
            await self._rights.check_admin(viewer, group_id)
        elif isinstance(viewer, Player):
            await self._rights.check_member(viewer, group_id)
        tables = {table.id: table for table in await self._store.of_group(group_id)}
        if named and (table := await self._store.get(named)).live:
            tables[named] = public(table)
        return [table for table in tables.values() if table.shown_in == group_id]

    def _hosted_by(self, player: Player, place: Place) -> Lobby | None:
        """The player's lobby, if they may set its options from this place."""
        lobby = self._store.lobby_of(player.id)
        if not lobby or lobby.host_id != player.id or lobby.kind is Kind.QUICK:
            return None
        return lobby if place.group_id in (None, lobby.shown_in) else None

    async def _lobbies_meant(self, player: Player, place: Place) -> Sequence[AnyTable]:
        """The table replied to, else the player's lobby, else those of the topic that suit best."""
        if place.group_id:
            await self._rights.check_member(player, place.group_id)
        if place.table_id:
            table = await self._store.get(place.table_id)
            if player.id in table.named or (place.group_id and place.group_id == table.shown_in):
                return [table]
        if (own := self._store.lobby_of(player.id)) and place.group_id in (None, own.group_id):
            return [own]
        if not place.group_id and (over_days := self._store.lobbies_of(player.id)):
            return over_days[:1]
        if not (lobbies := await self._hosting.lobbies_in(_group_id(place), place.topic)):
            raise Refused(Reason.NO_LOBBY)
        free = [lobby for lobby in lobbies if lobby.has_room_for(player.account_ids)]
        # Other people's rematch is the last resort.
        asking = [lobby for lobby in free if not lobby.invited or player.id in lobby.invited]
        return asking or free or lobbies[:1]


def _group_id(place: Place) -> int:
    if not place.group_id:
        raise Refused(Reason.GROUPS_ONLY)
    return place.group_id
