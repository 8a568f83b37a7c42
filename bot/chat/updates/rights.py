"""Who is a group's member or admin right now, anonymous admins included.

A tap always carries the real user, but Telegram may leave an anonymous admin out of its list.
So a refused tapper is shown a code, and proves who they are by sending it anonymously.
"""

import secrets
from contextlib import suppress

from aiogram.enums import ChatMemberStatus
from cachetools import TTLCache

from bot.chat.delivery.client import TelegramClient
from bot.chat.delivery.failures import Failure, Unavailable
from bot.core.pacing import Pace
from bot.core.people import Group, Player
from bot.core.people.groups import Groups
from bot.core.refusals import Reason, Refused

VOUCHED_MINUTES = 10


class GroupRights:
    def __init__(self, client: TelegramClient, groups: Groups, pace: Pace) -> None:
        self._client = client
        self._groups = groups
        seconds = VOUCHED_MINUTES * 60
        self._codes: TTLCache[tuple[int, int], str] = TTLCache(10_000, seconds, pace.steady)
        self._vouched: TTLCache[tuple[int, int], None] = TTLCache(10_000, seconds, pace.steady)

    async def is_member(self, group_id: int, player: Player) -> bool:
        """True unless Telegram says that they have left. A ban that it tells of is stored.

        Raises Refused if Telegram does not answer.
        """
        group = await self._groups.get(group_id)
        try:
            status = await self._client.member_status(group.telegram_id, player.telegram_id or 0)
        except Unavailable:
            raise Refused(Reason.MEMBERSHIP_UNKNOWN) from None
        # Those who comment on a channel's posts count as having left, and yet may play.
        if status and status != ChatMemberStatus.LEFT:
            banned = status == ChatMemberStatus.KICKED
            await self._groups.set_expelled(group_id, player, expelled=banned)
        return status != ChatMemberStatus.LEFT

    async def may_open(self, group_id: int, player: Player, *, is_member: bool = False) -> bool:
        """Whether the player may open a lobby there. `is_member` skips the membership check."""
        group = await self._groups.get(group_id)
        with suppress(Failure, Refused):
            if is_member or await self.is_member(group_id, player):
                return not group.admins_open or await self.is_admin(group, player)
        return False

    async def is_admin(self, group: Group, player: Player) -> bool:
        if (group.id, player.id) in self._vouched:
            return True
        return player.telegram_id in await self._client.admins(group.telegram_id)

    def code_for(self, group: Group, player: Player) -> str:
        return self._codes.setdefault((group.id, player.id), f"{secrets.randbelow(10**5):05}")

    def vouch(self, group: Group, code: str) -> None:
        """Count the person who was given this code as an admin: an anonymous one has sent it."""
        for key, given in self._codes.items():
            if key[0] == group.id and given == code:
                self._vouched[key] = None
                del self._codes[key]
                return
        raise Refused(Reason.WRONG_CODE)
