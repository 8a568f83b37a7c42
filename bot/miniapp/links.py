"""The Telegram links that the Mini App hands out. The chat front end makes them."""

from typing import Protocol

from bot.core.money.payments import Pack
from bot.locales import Locale
from engine.table import Event


class Links(Protocol):
    def table(self, token: str) -> str: ...

    def friend(self, token: str) -> str: ...

    def event(self, event: Event) -> str: ...

    def daily(self) -> str: ...

    def new_group(self) -> str: ...

    async def invoice(self, _: Locale, pack: Pack, payload: str) -> str:
        """Raises Refused if Telegram does not answer."""
