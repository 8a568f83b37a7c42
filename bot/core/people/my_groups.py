"""The groups that a person belongs to, and who may look into one."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import TTLCache

from bot.core.clocks import Clocks
from bot.core.people import Group, Player
from bot.core.people.groups import Groups
from bot.core.people.rights import Actor, Anonymous, Membership, Rights, Roles
from bot.core.refusals import Reason, Refused
from storage import subscriptions
from storage.database import Database

MOST_LISTED = 20
# For how long Telegram's word is good enough to list or offer something. Commands ask afresh.
TRUSTED_SECONDS = 5 * 60


class MyGroup(NamedTuple):
    id: int
    title: str
    subscribed: bool


@dataclass
class MyGroups:
    _db: Database
    _groups: Groups
    _roles: Roles
    _rights: Rights
    _clocks: Clocks

    def __post_init__(self) -> None:
        timed = 50_000, TRUSTED_SECONDS, self._clocks.steady
        self._asked: TTLCache[tuple[int, int], None] = TTLCache(*timed)
        self._admins: TTLCache[tuple[int, int], bool] = TTLCache(*timed)

    async def joined(self, viewer: Player) -> list[Group]:
        """Those in which the bot has seen them, and they are still a welcome member."""
        await asyncio.gather(*(self._confirm(viewer, each) for each in await self._seen_in(viewer)))
        return await self._seen_in(viewer)

    async def one(self, viewer: Player, group_id: int) -> Group:
        for group in await self.joined(viewer):
            if group.id == group_id:
                return group
        raise Refused(Reason.NOT_A_MEMBER)

    async def administers(self, viewer: Player, group_id: int) -> bool:
        """Whether to offer them an admin's choices. False if Telegram does not answer."""
        if (key := (viewer.id, group_id)) not in self._admins:
            with suppress(Refused):
                self._admins[key] = await self._rights.is_admin(viewer, group_id)
        return self._admins.get(key, False)

    async def of(self, viewer: Player) -> tuple[MyGroup, ...]:
        """Those in which they have played or are subscribed, and are welcome. The latest first."""
        played = await subscriptions.played_in(self._db.reader, viewer.id)
        subscribed = await subscriptions.groups_of(self._db.reader, viewer.id)
        groups = [await self._groups.get(each) for each in dict.fromkeys(played + subscribed)]
        return tuple(
            MyGroup(group.id, group.title, group.id in subscribed)
            for group in groups
            if group.present and not group.shuts_out(viewer)
        )

    async def check_insider(self, person: Actor, group_id: int) -> None:
        """A group's boards and news are for its members, and for guests who have played there."""
        if isinstance(person, Anonymous):
            inside = person.as_group in (None, group_id)  # a channel can ask only in the group
        else:
            played = any(group.id == group_id for group in await self.of(person))
            inside = played or await self._is_member(person, group_id)
        if not inside:
            raise Refused(Reason.NOT_A_MEMBER)

    async def _is_member(self, player: Player, group_id: int) -> bool:
        """Where a group hides its members, it is enough to have been seen there."""
        membership = await self._roles.membership(await self._groups.get(group_id), player)
        if membership is Membership.HIDDEN:
            return any(group.id == group_id for group in await self._seen_in(player))
        return membership is Membership.MEMBER

    async def _seen_in(self, player: Player) -> list[Group]:
        group_ids = await subscriptions.member_of(self._db.quick_reader, player.id, MOST_LISTED)
        groups = [await self._groups.get(group_id) for group_id in group_ids]
        return [group for group in groups if group.present and not group.shuts_out(player)]

    async def _confirm(self, player: Player, group: Group) -> None:
        """Asking Telegram corrects what is stored. If it does not answer, that stands."""
        if (player.id, group.id) not in self._asked:
            with suppress(Refused):
                await self._rights.is_member(player, group.id)
            self._asked[player.id, group.id] = None
