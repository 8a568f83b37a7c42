"""Telling those who have asked for it that a game has opened in their group."""

from dataclasses import dataclass

from cachetools import TTLCache

from bot.core.clocks import Clocks
from bot.core.notices import Outbox
from bot.core.people import Group, Player
from bot.core.people.wiring import PeopleServices
from bot.core.social.notices import GameOpened
from bot.core.tables.store import TableStore
from engine.table import AnyTable, Lobby
from storage import subscriptions
from storage.database import Database, Transaction

COOL_DOWN_SECONDS = 60 * 60
DOUBLE_TAP_SECONDS = 2


@dataclass
class Subscriptions:
    _db: Database
    _people: PeopleServices
    _store: TableStore
    _outbox: Outbox
    _clocks: Clocks

    def __post_init__(self) -> None:
        self._just_toggled: TTLCache[tuple[int, int], bool] = TTLCache(
            10_000, self._clocks.scaled(DOUBLE_TAP_SECONDS), self._clocks.steady
        )
        self._store.lobby_listeners.append(self._announce)

    async def is_on(self, player_id: int, group_id: int) -> bool:
        return group_id in await subscriptions.groups_of(self._db.quick_reader, player_id)

    async def toggle(self, actor: Player, group_id: int) -> bool:
        """Returns whether it is now on. A double tap counts once."""
        was_on = await self.is_on(actor.id, group_id)
        on = self._just_toggled.setdefault((actor.id, group_id), not was_on)
        await (self.start(actor, group_id) if on else self.stop(actor, group_id))
        return on

    async def start(self, actor: Player, group_id: int) -> None:
        await self._people.groups.check_welcome(group_id, actor)
        await self._people.my_groups.check_insider(actor, group_id)
        async with self._db.transaction() as tx:
            subscriptions.add(tx, group_id, actor.id)

    async def stop(self, actor: Player, group_id: int) -> None:
        async with self._db.transaction() as tx:
            subscriptions.remove(tx, group_id, actor.id)

    async def _announce(self, tx: Transaction, old: Lobby | None, new: AnyTable) -> None:
        if old or not (isinstance(new, Lobby) and new.shown_in) or new.invited:
            return
        group, now = await self._people.groups.get(new.shown_in), self._clocks.now()
        due = await subscriptions.not_told_within(tx, group.id, COOL_DOWN_SECONDS, now)
        told = [
            player.id
            for player in await self._people.players.many(due)
            if player.id != new.opener_id and self._could_come(player, group, new)
        ]
        subscriptions.mark_told(tx, group.id, told, now)
        await self._outbox.tell_all(tx, told, GameOpened(table_id=new.id))

    def _could_come(self, player: Player, group: Group, lobby: Lobby) -> bool:
        shut_out = self._people.players.is_shut_out(player, group)
        return (
            player.reachable
            and not shut_out
            and (lobby.over_days or not self._store.is_busy(player.id))
        )
