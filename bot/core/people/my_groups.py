"""The groups that a person belongs to, and who may look into one."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.core.people import Player
from bot.core.people.groups import Groups
from bot.core.people.rights import Actor, Anonymous, Membership, Roles
from bot.core.refusals import Reason, Refused
from storage import subscriptions
from storage.database import Database


class MyGroup(NamedTuple):
    id: int
    title: str
    subscribed: bool


@dataclass
class MyGroups:
    _db: Database
    _groups: Groups
    _roles: Roles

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
            inside = any(group.id == group_id for group in await self.of(person)) or (
                await self._roles.membership(await self._groups.get(group_id), person)
                is Membership.MEMBER
            )
        if not inside:
            raise Refused(Reason.NOT_A_MEMBER)
