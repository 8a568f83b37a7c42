"""Opening a lobby, and what its host or a group's admin may do to it."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from cachetools import LRUCache

from bot.pacing import Budget, Pace
from bot.services.groups import Groups
from bot.services.lobbies import Lobbies
from bot.services.refusals import Reason, Refused
from bot.services.tables import Tables
from storage import tables
from storage.database import Database
from storage.model.people import Group, Player
from storage.model.setup import Setup
from storage.model.table import LobbyMenu, Phase, Seat, Table

REMATCH_OFFER_SECONDS = 24 * 60 * 60


def with_choices(setup: Setup, choices: Sequence[str]) -> Setup:
    """A setup changed by `option=value` pairs that a person gave."""
    for choice in choices:
        option, _, value = choice.lower().partition("=")
        try:
            setup = setup.choose(option, value)
        except ValueError:
            raise Refused(Reason.BAD_OPTION, choice=choice, option=option) from None
    return setup


class Hosting:
    """`admin_of` is the group whose admin the player has just been found to be, if any."""

    def __init__(
        self, db: Database, tables: Tables, groups: Groups, lobbies: Lobbies, pace: Pace
    ) -> None:
        self._db = db
        self._tables = tables
        self._groups = groups
        self._lobbies = lobbies
        self._pace = pace
        # A table that does not exist yet has no lock of its own.
        self._opening = asyncio.Lock()
        self._openings: LRUCache[int, Budget] = LRUCache(5_000)

    def lobby_in(self, group: Group, topic: int | None) -> Table | None:
        """The topic's one open lobby, else its latest rematch."""
        lobbies = [
            table
            for table in self._tables.in_group(group.id)
            if table.phase is Phase.LOBBY and table.topic == (group.topic or topic)
        ]
        return max(lobbies, key=lambda table: (not table.invited, table.id), default=None)

    async def open(
        self,
        player: Player | None,
        group: Group,
        topic: int | None,
        choices: Sequence[str],
        admin_of: int | None,
    ) -> tuple[Table, bool]:
        """The topic's lobby, and whether it is new. An anonymous admin opens one with no host."""
        setup = with_choices(group.setup, choices)
        async with self._opening:
            if (lobby := self.lobby_in(group, topic)) and not lobby.invited:
                return lobby, False
            if group.admins_open and admin_of != group.id:
                raise Refused(Reason.ADMINS_OPEN)
            table = self._tables.blank(setup=setup, group_id=group.id, topic=group.topic or topic)
            return await (self._host(player, table) if player else self._lobbies.store(table)), True

    async def rematch(self, player: Player, table_id: int) -> Table:
        """The lobby that follows a game, opened if this is the first to ask."""
        previous = await self._tables.get(table_id)
        if previous.live or not previous.dealt:
            raise Refused(Reason.STALE)
        if not previous.seat(player.id):
            raise Refused(Reason.NOT_YOUR_REMATCH)
        async with self._opening:
            if rematch_id := await tables.rematch_of(self._db.reader, table_id):
                return await self._tables.get(rematch_id)
            if self._pace.now() - previous.touched_at > REMATCH_OFFER_SECONDS:
                raise Refused(Reason.STALE)
            table = self._tables.blank(
                setup=previous.setup,
                group_id=previous.group_id,
                topic=previous.topic,
                series_id=previous.series_id or previous.id,
                previous_id=previous.id,
                invited=tuple(previous.player_ids),
            )
            return await self._host(player, table)

    async def open_menu(
        self, player: Player, table_id: int, menu: LobbyMenu | None, admin_of: int | None
    ) -> None:
        # Admins keep order, but the rules are the host's.
        rights = None if menu is LobbyMenu.RULES else admin_of
        async with self._managed(player, table_id, rights) as table:
            await self._lobbies.store(replace(table, menu=menu), player.id)

    async def choose(self, player: Player, table_id: int, option: str, value: str) -> Setup:
        """Change one option. All but the host must then agree again."""
        async with self._managed(player, table_id, None) as table:
            setup = with_choices(table.setup, [f"{option}={value}"])
            if setup.capacity < len(table.seats):
                raise Refused(Reason.TOO_MANY_PLAYERS)
            if setup != table.setup:
                table = table.with_seats(lambda s: replace(s, ready=s.player_id == player.id))
                await self._lobbies.store(replace(table, setup=setup, starting=False), player.id)
            return setup

    async def remove(
        self, player: Player, table_id: int, player_id: int, admin_of: int | None
    ) -> None:
        async with self._managed(player, table_id, admin_of) as table:
            if not table.seat(player_id):
                raise Refused(Reason.STALE)
            table = replace(table, removed=table.removed | {player_id}, menu=None)
            await self._lobbies.unseat(table, player_id, by=player.id)

    async def close(self, player: Player, table_id: int, admin_of: int | None) -> None:
        async with self._managed(player, table_id, admin_of) as table:
            await self._lobbies.close(table, player.id)

    async def bar(self, group: Group, player_id: int, *, barred: bool) -> Group:
        """Keep a person from the group's tables, or let them back. A running game goes on."""

        def edit(group: Group) -> Group:
            others = group.barred - {player_id}
            return replace(group, barred=others | {player_id} if barred else others)

        group = await self._groups.edit(group.id, edit)
        if barred and (table := self._tables.of_player(player_id)) and table.group_id == group.id:
            with suppress(Refused):
                async with self._lobbies.hold(table.id) as lobby:
                    await self._lobbies.unseat(lobby, player_id)
        return group

    async def _host(self, player: Player, table: Table) -> Table:
        await self._lobbies.check_welcome(player, table)
        # Each lobby is a message, so opening and leaving in a loop would flood the group.
        if not self._openings.setdefault(player.id, Budget(self._pace.pause(20), burst=4)).take():
            raise Refused(Reason.TOO_FAST)
        seats = (Seat(player.id),) if player.reachable else ()
        return await self._lobbies.store(
            replace(table, opener_id=player.id, seats=seats), player.id
        )

    @asynccontextmanager
    async def _managed(
        self, player: Player, table_id: int, admin_of: int | None
    ) -> AsyncIterator[Table]:
        async with self._lobbies.hold(table_id) as table:
            if player.id != table.host_id and not (admin_of and admin_of == table.group_id):
                raise Refused(Reason.HOST_ONLY)
            yield table
