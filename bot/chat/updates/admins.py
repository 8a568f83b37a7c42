"""Who is a group's admin right now, anonymous admins included.

A tap always carries the real user, but Telegram may leave an anonymous admin out of its list.
So a refused tapper is shown a code, and proves who they are by sending it anonymously.
"""

import secrets

from cachetools import TTLCache

from bot.chat.delivery.client import TelegramClient
from bot.core.pacing import Pace
from bot.core.refusals import Reason, Refused
from engine.table.people import Group, Player

VOUCHED_MINUTES = 10


class Admins:
    def __init__(self, client: TelegramClient, pace: Pace) -> None:
        self._client = client
        seconds = VOUCHED_MINUTES * 60
        self._codes: TTLCache[tuple[int, int], str] = TTLCache(10_000, seconds, pace.steady)
        self._vouched: TTLCache[tuple[int, int], None] = TTLCache(10_000, seconds, pace.steady)

    async def include(self, group: Group, player: Player) -> bool:
        if (group.id, player.id) in self._vouched:
            return True
        return player.telegram_id in await self._client.admins(group.telegram_id)

    def code_for(self, group: Group, player: Player) -> str:
        return self._codes.setdefault((group.id, player.id), f"{secrets.randbelow(10**5):05}")

    def vouch(self, group: Group, code: str) -> None:
        """Treat as an admin the user who was given the code that an anonymous admin has sent."""
        for key, given in self._codes.items():
            if key[0] == group.id and given == code:
                self._vouched[key] = None
                del self._codes[key]
                return
        raise Refused(Reason.WRONG_CODE)
