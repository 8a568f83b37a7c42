"""Opening a lobby, and what its host or a group's admin may do to it."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from cachetools import LRUCache

from bot.core.notices import CannotWrite, Outbox
from bot.core.pacing import Budget, Pace
from bot.core.people.groups import Groups
from bot.core.refusals import Reason, Refused
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.stakes import Stakes
from bot.core.tables.tables import Tables
from engine.ai import Level
from engine.rules import MIN_PLAYERS
from engine.table.people import Group, Player, forum_topic
from engine.table.setup import Setup
from engine.table.table import Kind, LobbyMenu, Phase, Seat, Table
from storage import players, tables
from storage.database import Database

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
        self,
        db: Database,
        tables: Tables,
        groups: Groups,
        stakes: Stakes,
        lobbies: Lobbies,
        outbox: Outbox,
        pace: Pace,
    ) -> None:
        self._db = db
        self._tables = tables
        self._groups = groups
        self._stakes = stakes
        self._lobbies = lobbies
        self._outbox = outbox
        self._pace = pace
        # A table that does not exist yet has no lock of its own.
        self._opening = asyncio.Lock()
        self._openings: LRUCache[int, Budget] = LRUCache(5_000)

    def lobby_in(self, group: Group, topic: int | None) -> Table | None:
        """The topic's one open lobby, else its latest rematch."""
        lobbies = [
            table
            for table in self._tables.in_group(group.id)
            if table.phase is Phase.LOBBY
            and forum_topic(table.topic) == forum_topic(group.topic or topic)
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
                return await self._move(lobby.id, group.topic or topic), False
            if group.admins_open and admin_of != group.id:
                raise Refused(Reason.ADMINS_OPEN)
            table = self._tables.blank(setup=setup, group_id=group.id, topic=group.topic or topic)
            return await (self.host(player, table) if player else self._lobbies.store(table)), True

    async def unseen(self, table_id: int, asked_in: int | None) -> None:
        """The bot cannot write where this lobby is, and nobody may be held by it there."""
        table = await self._tables.get(table_id)
        if not (group_id := table.group_id):
            return
        if asked_in != table.topic:
            if (await self._groups.get(group_id)).topic == table.topic:
                await self._groups.change(group_id, topic=None)
            await self._move(table_id, asked_in)
            return
        async with self._lobbies.hold(table_id) as table, self._db.transaction() as tx:
            if table.invited:
                table = replace(table, kind=Kind.PRIVATE, group_id=None, topic=None)
            else:
                for player_id in table.people:
                    await self._outbox.tell(tx, player_id, CannotWrite(group_id=group_id))
                table = table.closed()
            await self._tables.save(tx, table)

    async def _move(self, table_id: int, topic: int | None) -> Table:
        async with self._tables.hold(table_id) as table:
            if not table.live:
                raise Refused(Reason.STALE)
            return await self._tables.commit(replace(table, topic=topic))

    async def rematch(self, player: Player, table_id: int, *, in_group: bool) -> Table:
        """The lobby that follows a game, opened if this is the first to ask.

        Unless the player may open one `in_group`, it is a private table.
        """
        previous = await self._tables.get(table_id)
        if previous.phase not in (Phase.FINISHED, Phase.STOPPED) or previous.kind is Kind.MATCH:
            raise Refused(Reason.STALE)
        if not previous.seat(player.id):
            raise Refused(Reason.NOT_YOUR_REMATCH)
        async with self._opening:
            if rematch_id := await tables.rematch_of(self._db.quick_reader, table_id):
                if not (rematch := await self._tables.get(rematch_id)).live:
                    raise Refused(Reason.STALE)
                return rematch
            if self._pace.now() - previous.touched_at > REMATCH_OFFER_SECONDS:
                raise Refused(Reason.STALE)
            group = await self._groups.get(previous.group_id) if previous.group_id else None
            if group and not (previous.group_chat and in_group):
                group = None
            table = self._tables.blank(
                setup=previous.setup,
                kind=Kind.GROUP if group else Kind.PRIVATE,
                group_id=group.id if group else None,
                topic=(group.topic or previous.topic) if group else None,
                series_id=previous.series_id or previous.id,
                previous_id=previous.id,
                invited=tuple(previous.player_ids),
                seats=tuple(seat for seat in previous.seats if seat.computer),
            )
            return await self.host(player, table)

    async def open_menu(
        self, player: Player, table_id: int, menu: LobbyMenu | None, admin_of: int | None
    ) -> None:
        # Admins keep order, but the rules are the host's.
        rights = admin_of if menu in (None, LobbyMenu.PLAYERS) else None
        async with self._managed(player, table_id, rights) as table:
            await self._lobbies.store(replace(table, menu=menu), player.id)

    async def choose(self, player: Player, table_id: int, option: str, value: str) -> Setup:
        """Change one option. All but the host must then agree again."""
        async with self._managed(player, table_id, None) as table:
            setup = with_choices(table.setup, [f"{option}={value}"])
            if setup.capacity < len(table.seats):
                raise Refused(Reason.TOO_MANY_PLAYERS)
            if setup.stake and table.has_computers:
                raise Refused(Reason.NO_STAKE_WITH_COMPUTERS)
            if setup.stake > table.setup.stake:
                await self._stakes.check_cover(player.id, setup.stake)
            if setup != table.setup:
                await self._lobbies.store(table.with_setup(setup, player.id), player.id)
            return setup

    async def add_computer(self, player: Player, table_id: int, level: Level) -> None:
        async with self._managed(player, table_id, None) as table:
            table = await self.with_computer(replace(table, menu=None), level, player.id)
            await self._lobbies.store(table, player.id)

    async def with_computer(self, table: Table, level: Level, by: int) -> Table:
        """The lobby with one more computer, and so with no stake."""
        free = [
            p for p in await players.computers(self._db.quick_reader, level) if not table.seat(p)
        ]
        if not free or len(table.seats) >= table.setup.capacity:
            raise Refused(Reason.TABLE_FULL)
        table = replace(table, seats=(*table.seats, Seat(free[0], level, occupied=False)))
        return table.with_setup(replace(table.setup, stake=0), by)

    async def remove(
        self, player: Player, table_id: int, player_id: int, admin_of: int | None
    ) -> None:
        async with self._managed(player, table_id, admin_of) as table:
            if not table.seat(player_id):
                raise Refused(Reason.STALE)
            # A host who removes themself has only left.
            table = replace(table, removed=table.removed | ({player_id} - {player.id}), menu=None)
            await self._lobbies.unseat(table, player_id, by=player.id)

    async def start_without_the_absent(self, player: Player, table_id: int) -> None:
        """Deal to those who are ready. The others get up."""
        async with self._managed(player, table_id, None) as table:
            ready = tuple(seat for seat in table.seats if seat.ready)
            if not table.starting or len(ready) < MIN_PLAYERS:
                raise Refused(Reason.TOO_FEW_PLAYERS)
            await self._lobbies.store(replace(table, seats=ready), player.id)

    async def close(self, player: Player, table_id: int, admin_of: int | None) -> None:
        async with self._managed(player, table_id, admin_of) as table:
            await self._tables.commit(table.closed(), player.id)

    async def bar(self, group: Group, player_id: int, *, barred: bool) -> Group:
        """Keep a person from the group's tables, or let them back. A running game goes on."""

        def edit(group: Group) -> Group:
            others = group.barred - {player_id}
            return replace(group, barred=others | {player_id} if barred else others)

        group = await self._groups.edit(group.id, edit)
        if barred and (table := self._tables.of_player(player_id)) and table.group_id == group.id:
            await self._lobbies.turn_out(player_id)
        return group

    async def host(self, player: Player, table: Table) -> Table:
        """Store a blank table, with the player as its host."""
        await self._lobbies.check_welcome(player, table)
        # Each lobby is a message, so opening and leaving in a loop would flood the group.
        if not self._openings.setdefault(player.id, Budget(self._pace.pause(20), burst=4)).take():
            raise Refused(Reason.TOO_FAST)
        try:
            await self._stakes.check_cover(player.id, table.setup.stake)
        except Refused:
            table = replace(table, short=frozenset({player.id}))
        # A host who is short can drop the stake, but a rematch's terms are not one player's.
        sits = player.reachable and not (table.short and table.invited)
        table = replace(table, opener_id=player.id)
        if not sits:
            return await self._lobbies.store(table, player.id)
        async with self._lobbies.making_room(player.id):
            seats = (Seat(player.id), *table.seats)
            return await self._lobbies.store(replace(table, seats=seats), player.id)

    @asynccontextmanager
    async def _managed(
        self, player: Player, table_id: int, admin_of: int | None
    ) -> AsyncIterator[Table]:
        async with self._lobbies.hold(table_id) as table:
            if player.id != table.host_id and not (admin_of and admin_of == table.group_id):
                raise Refused(Reason.HOST_ONLY)
            yield table
