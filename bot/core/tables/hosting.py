"""Opening a lobby, and what its host or a group's admin may do to it."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random

from bot.core.chats import forum_topic
from bot.core.clocks import Clocks
from bot.core.notices import Outbox
from bot.core.people import Group, Player
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.people.rights import Actor, Rights
from bot.core.refusals import Reason, Refused
from bot.core.tables.choices import check_count, obstacle, with_choices
from bot.core.tables.directory import public
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.notices import CannotWrite, Dismissal
from bot.core.tables.stakes import Stakes
from bot.core.tables.store import TableStore
from bot.core.token_bucket import TokenBuckets
from engine.ai import Computer, Level, faces_of
from engine.table import AnyPublicTable, Kind, Lobby, LobbySeat
from storage import players
from storage.database import Database

# A topic may have so many live lobbies beside its rematches, and as many over days.
# Telegram allows a group few messages a minute.
MOST_LOBBIES = 3


class Editing(Enum):
    SETUP = auto()
    """The options and the computers, which only the host may change."""
    PLAYERS = auto()
    """A group's admins too may remove players and close the lobby."""


@dataclass
class Hosting:
    _db: Database
    _store: TableStore
    _players: Players
    _groups: Groups
    _rights: Rights
    _stakes: Stakes
    _lobbies: Lobbies
    _outbox: Outbox
    _clocks: Clocks
    _rng: Random

    def __post_init__(self) -> None:
        # A table that does not exist yet has no lock of its own.
        self._opening = asyncio.Lock()
        self._openings = TokenBuckets(self._clocks.scaled(20), burst=4)

    async def lobbies_in(self, group_id: int, topic: int | None) -> list[Lobby]:
        """The topic's lobbies, rematches too, the oldest first."""
        here = group_id, forum_topic((await self._groups.get(group_id)).topic or topic)
        return [t for t in self._store.lobbies if (t.shown_in, forum_topic(t.topic)) == here]

    async def open(
        self, actor: Actor, group_id: int, topic: int | None, choices: Sequence[str]
    ) -> tuple[AnyPublicTable, bool]:
        """A lobby in the topic with these options, and whether it is new.

        An anonymous admin opens one with no host.
        """
        if player := actor if isinstance(actor, Player) else None:
            await self._rights.check_member(player, group_id)
        elif not await self._rights.is_admin(actor, group_id):
            raise Refused(Reason.ANONYMOUS)
        group = await self._groups.get(group_id)
        may_open = not group.admins_open or await self._rights.is_admin(actor, group_id)
        setup = with_choices(group.setup, choices)
        async with self._opening:
            here = await self.lobbies_in(group_id, topic)
            lobbies = [lobby for lobby in here if lobby.over_days == setup.over_days]
            if lobby := _best_for(player, lobbies, choices):
                return await self._move(lobby.id, group.topic or topic), False
            if not may_open:
                raise Refused(Reason.ADMINS_OPEN)
            if sum(not lobby.invited for lobby in lobbies) >= MOST_LOBBIES:
                raise Refused(Reason.TOO_MANY_LOBBIES, n=MOST_LOBBIES)
            lobby = self._store.new_lobby(Kind.GROUP, setup)
            lobby = replace(lobby, group_id=group.id, topic=group.topic or topic)
            return await (self.host(player, lobby) if player else self._lobbies.store(lobby)), True

    async def cannot_be_shown(self, table: AnyPublicTable, asked_in: int | None) -> None:
        """Move a table out of a topic where the bot cannot write, or else close its lobby.

        A rematch is not closed, but becomes private.
        """
        if not (group_id := table.group_id):
            return
        if asked_in != table.topic:
            if (await self._groups.get(group_id)).topic == table.topic:
                await self._groups.change(group_id, topic=None)
            await self._move(table.id, asked_in)
            return
        async with self._store.hold_lobby(table.id) as lobby, self._db.transaction() as tx:
            if lobby.invited:
                lobby = replace(lobby, kind=Kind.PRIVATE, group_id=None, topic=None)
            else:
                await self._outbox.tell_all(tx, lobby.people, CannotWrite(group_id=group_id))
                lobby = lobby.closed()
            await self._store.save(tx, lobby)

    async def cannot_be_shown_to(self, table_id: int, player_id: int) -> None:
        async with self._store.hold_lobby(table_id) as lobby:
            if lobby.seat(player_id):
                await self._lobbies.unseat(lobby, player_id, why=Dismissal.NOT_SHOWN)

    async def _move(self, table_id: int, topic: int | None) -> AnyPublicTable:
        async with self._store.hold(table_id) as table:
            if not table.live:
                raise Refused(Reason.STALE)
            return public(await self._store.commit(replace(table, topic=topic)))

    async def edit(self, actor: Player, table_id: int, what: Editing | None) -> None:
        """Begin to change the lobby, or finish. Until then a rematch does not deal itself."""
        async with self._managed(actor, table_id, or_admin=what is not Editing.SETUP) as lobby:
            await self._lobbies.store(replace(lobby, editing=bool(what), long_wait=False), actor.id)

    async def change(self, actor: Player, table_id: int, choices: Sequence[str]) -> None:
        """Change all of these options, or none. All but the host must then agree again."""
        async with self._managed(actor, table_id) as lobby:
            setup = with_choices(lobby.setup, choices)
            if setup.rules.max_players < len(lobby.seats):
                check_count(setup.rules, len(lobby.seats))
            if setup.capacity < len(lobby.seats):
                raise Refused(Reason.TOO_MANY_PLAYERS)
            if setup.stake and lobby.has_computers:
                raise Refused(Reason.NO_STAKE_WITH_COMPUTERS)
            if setup.over_days != lobby.over_days:
                await self._check_other_seats(lobby, over_days=setup.over_days)
            if setup.stake > lobby.setup.stake:
                await self._stakes.check_cover(actor.id, setup.stake)
            if setup != lobby.setup:
                await self._lobbies.store(lobby.with_setup(setup, actor.id), actor.id)

    async def shuffle_sides(self, actor: Player, table_id: int) -> None:
        async with self._managed(actor, table_id) as lobby:
            if not lobby.picks_sides:
                raise Refused(Reason.STALE)
            lobby = lobby.with_sides(self._rng.sample(lobby.player_ids, len(lobby.seats)))
            await self._lobbies.store(replace(lobby, starting=False), actor.id)

    async def add_computer(self, actor: Player, table_id: int, level: Level) -> None:
        """In a quick game, computers take all the seats that are left."""
        async with self._managed(actor, table_id) as lobby:
            lobby = await self.with_computer(lobby, level, actor.id)
            while lobby.kind is Kind.QUICK and not lobby.full:
                lobby = await self.with_computer(lobby, level, actor.id)
            await self._lobbies.store(replace(lobby, editing=False, long_wait=False), actor.id)

    async def with_computer(self, lobby: Lobby, computer: Computer, by: int) -> Lobby:
        """The lobby with one more computer, and so with no stake."""
        ids = await players.characters(self._db.quick_reader)
        free = [ids[face] for face in faces_of(computer) if not lobby.seat(ids[face])]
        if not free or lobby.full:
            raise Refused(Reason.TABLE_FULL)
        lobby = lobby.seating(LobbySeat(free[0], computer))
        return lobby.with_setup(replace(lobby.setup, stake=0), by)

    async def remove(self, actor: Player, table_id: int, player_id: int) -> None:
        async with self._managed(actor, table_id, or_admin=True) as lobby:
            if not lobby.seat(player_id):
                raise Refused(Reason.STALE)
            # A host who removes themself has only left.
            removed = lobby.removed | ({player_id} - {actor.id})
            lobby = replace(lobby, removed=removed, editing=False)
            await self._lobbies.unseat(lobby, player_id, actor.id, Dismissal.REMOVED)

    async def start_without_the_absent(self, actor: Player, table_id: int) -> None:
        """Deal to the players who are ready, and remove the others."""
        async with self._managed(actor, table_id) as lobby:
            lobby = lobby.without_the_unready()
            if not lobby.starting or not lobby.can_deal:
                raise obstacle(lobby) or Refused(Reason.STALE)
            await self._lobbies.store(lobby, actor.id, Dismissal.NOT_READY)

    async def close(self, actor: Player, table_id: int) -> None:
        async with self._managed(actor, table_id, or_admin=True) as lobby:
            await self._lobbies.store(lobby.closed(), actor.id, Dismissal.CLOSED)

    async def bar(self, group: Group, player_id: int, *, barred: bool) -> Group:
        """Keep a person from the group's tables, or let them back. A running game goes on."""
        player = await self._players.successor(player_id)
        async with self._db.transaction() as tx:
            group = (await self._groups.get(group.id)).barring(player, barred)
            await self._groups.save(tx, group)
            await self._players.journal.barred(tx, player, group)
        if barred:
            await self._lobbies.turn_out(player.id, group.id, Dismissal.REMOVED)
        return group

    async def _check_other_seats(self, lobby: Lobby, *, over_days: bool) -> None:
        """Refuse a speed for which somebody here has no seat to spare."""
        for player_id in lobby.people:
            if over_days and not await self._store.has_room_over_days(player_id):
                raise Refused(Reason.NO_SEAT_TO_SPARE)
            if not over_days and self._store.of_player(player_id):
                raise Refused(Reason.NO_SEAT_TO_SPARE)

    async def host(self, player: Player, lobby: Lobby) -> AnyPublicTable:
        """Store a new lobby, with the player as its host."""
        await self._lobbies.check_welcome(player, lobby)
        # Each lobby is a message, so opening and leaving in a loop would flood the group.
        if not self._openings.take(player.id):
            raise Refused(Reason.TOO_FAST)
        try:
            await self._stakes.check_cover(player.id, lobby.setup.stake)
        except Refused:
            lobby = replace(lobby, short=frozenset({player.id}))
        # A host who cannot afford the stake sits down to lower it, except in a rematch.
        sits = self._players.can_reach(player) and not (lobby.short and lobby.invited)
        lobby = replace(lobby, opener_id=player.id)
        if not sits:
            return await self._lobbies.store(lobby, player.id)
        async with self._lobbies.making_room(player.id, lobby):
            *others, own = lobby.seating(LobbySeat(player.id)).seats
            return await self._lobbies.store(replace(lobby, seats=(own, *others)), player.id)

    @asynccontextmanager
    async def _managed(
        self, player: Player, table_id: int, *, or_admin: bool = False
    ) -> AsyncIterator[Lobby]:
        """Lock a lobby for its host. Telegram is asked about anyone else before the lock."""
        table, is_admin = await self._store.get(table_id), False
        if or_admin and table.group_id and table.host_id != player.id:
            is_admin = await self._rights.is_admin(player, table.group_id)
        async with self._store.hold_lobby(table_id) as lobby:
            if player.id != lobby.host_id and not is_admin:
                raise Refused(Reason.HOST_ONLY)
            yield lobby


def _best_for(player: Player | None, lobbies: list[Lobby], choices: Sequence[str]) -> Lobby | None:
    """Of the lobbies that have these options: the player's own, else the first with room."""

    def suits(lobby: Lobby) -> bool:
        with suppress(Refused):
            return with_choices(lobby.setup, choices) == lobby.setup
        return False

    suitable = list(filter(suits, lobbies))
    own = [lobby for lobby in suitable if player and lobby.seat(player.id)]
    accounts = player.account_ids if player else ()
    free = [lobby for lobby in suitable if not lobby.invited and lobby.has_room_for(accounts)]
    return next(iter(own or free), None)
