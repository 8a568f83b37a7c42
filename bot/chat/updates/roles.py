"""Who is a group's member or admin right now, anonymous admins included.

A tap always carries the real user, but Telegram may leave an anonymous admin out of its list.
So a refused tapper is shown a code, and proves who they are by sending it anonymously.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from aiogram.enums import ChatMemberStatus
from cachetools import TTLCache

from bot.chat.delivery.client import TelegramClient
from bot.chat.delivery.failures import Failure
from bot.core.clocks import Clocks
from bot.core.people import Group, Player
from bot.core.people.rights import Membership
from bot.core.refusals import Reason, Refused

VOUCHED_MINUTES = 10
_MEMBERSHIPS: dict[str | None, Membership] = {
    ChatMemberStatus.LEFT: Membership.OUTSIDER,
    ChatMemberStatus.KICKED: Membership.BANNED,
    None: Membership.HIDDEN,
}


class TelegramRoles:
    def __init__(self, client: TelegramClient, clocks: Clocks) -> None:
        self._client = client
        self._writing: list[tuple[int, int]] = []
        seconds = VOUCHED_MINUTES * 60
        self._codes: TTLCache[tuple[int, int], str] = TTLCache(10_000, seconds, clocks.steady)
        self._vouched: TTLCache[tuple[int, int], None] = TTLCache(10_000, seconds, clocks.steady)

    async def membership(self, group: Group, player: Player) -> Membership:
        if (group.id, player.id) in self._writing:
            return Membership.MEMBER
        with _answered():
            status = await self._client.member_status(group.telegram_id, player.telegram_id or 0)
        return _MEMBERSHIPS.get(status, Membership.MEMBER)

    async def is_admin(self, group: Group, player: Player) -> bool:
        if (group.id, player.id) in self._vouched:
            return True
        with _answered():
            return player.telegram_id in await self._client.admins(group.telegram_id)

    @contextmanager
    def writing_in(self, group: Group | None, player: Player | None) -> Iterator[None]:
        """Count the player as a member, without asking Telegram, while handling their update."""
        self._writing.append(key := (group.id if group else 0, player.id if player else 0))
        try:
            yield
        finally:
            self._writing.remove(key)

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


@contextmanager
def _answered() -> Iterator[None]:
    try:
        yield
    except Failure:
        raise Refused(Reason.MEMBERSHIP_UNKNOWN) from None
