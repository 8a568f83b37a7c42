"""What a person may do in a group. Every command asks here, and believes no front end."""

from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol

from bot.core.people import Group, Player
from bot.core.people.groups import Groups
from bot.core.refusals import Reason, Refused


class Anonymous(NamedTuple):
    """Someone who writes in the name of a chat: a channel, or a group's anonymous admin."""

    as_group: int | None
    """The group in whose own name they write, which only its admins can."""


Actor = Player | Anonymous


class Membership(Enum):
    MEMBER = auto()
    OUTSIDER = auto()
    """They may still play there, as those do who comment on a channel's posts."""
    BANNED = auto()
    HIDDEN = auto()
    """The group keeps its members from bots that are not admins."""


class Roles(Protocol):
    """What only Telegram knows. Both raise Refused if it does not answer."""

    async def membership(self, group: Group, player: Player) -> Membership: ...

    async def is_admin(self, group: Group, player: Player) -> bool: ...


@dataclass
class Rights:
    """These may wait for Telegram, so call them before taking a lock or beginning a transaction."""

    _groups: Groups
    _roles: Roles

    async def is_admin(self, actor: Actor, group_id: int) -> bool:
        if isinstance(actor, Anonymous):
            return actor.as_group == group_id
        return await self._roles.is_admin(await self._groups.get(group_id), actor)

    async def check_admin(self, actor: Actor, group_id: int) -> Group:
        if not await self.is_admin(actor, group_id):
            raise Refused(Reason.ADMINS_ONLY)
        return await self._groups.get(group_id)

    async def check_welcome(self, player: Player, group_id: int | None) -> None:
        """Refuse one whom the group has banned or barred."""
        if group_id:
            await self._membership(player, group_id)
            await self._groups.check_welcome(group_id, player)

    async def is_member(self, player: Player, group_id: int) -> bool:
        return await self._membership(player, group_id) in (Membership.MEMBER, Membership.HIDDEN)

    async def check_member(self, player: Player, group_id: int) -> None:
        if not await self.is_member(player, group_id):
            raise Refused(Reason.NOT_A_MEMBER)

    async def may_open(self, player: Player, group_id: int) -> bool:
        """Whether they may open a lobby there. False if Telegram does not answer."""
        group = await self._groups.get(group_id)
        with suppress(Refused):
            if await self._membership(player, group_id) is not Membership.OUTSIDER:
                return not group.admins_open or await self.is_admin(player, group_id)
        return False

    async def _membership(self, player: Player, group_id: int) -> Membership:
        """The answer is stored, since Telegram does not announce every leaving or ban."""
        membership = await self._roles.membership(await self._groups.get(group_id), player)
        if membership is not Membership.HIDDEN:
            await self._groups.note_member(group_id, player, inside=membership is Membership.MEMBER)
        if membership is Membership.BANNED:
            await self._groups.set_expelled(group_id, player, expelled=True)
        return membership
