"""/terms, /privacy, and a player's own data."""

from contextlib import suppress
from dataclasses import dataclass

from aiogram import Router

from bot.chat.delivery.failures import Failure
from bot.chat.help import privacy_screens as privacy
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller
from bot.chat.updates.routing import Private, add_page
from bot.core.moderation.accounts import Accounts


@dataclass
class PrivacyHandlers:
    accounts: Accounts
    contact: str
    backup_lifetime: float

    def register(self, router: Router) -> None:
        add_page(router, Page.TERMS, self.terms, in_groups=True)
        add_page(router, Page.PRIVACY, self.show_privacy, in_groups=True)

    async def terms(self, caller: Caller) -> None:
        caller.show(
            privacy.terms_screen(caller.locale, self.contact, in_group=bool(caller.in_group))
        )

    async def show_privacy(self, caller: Caller) -> None:
        caller.show(
            privacy.privacy_screen(
                caller.locale,
                self.contact,
                caller.player.telegram_id,
                self.backup_lifetime,
                in_group=bool(caller.in_group),
            )
        )

    async def download(self, caller: Caller, tap: Private[privacy.DownloadData]) -> None:
        caller.reply(
            privacy.data_file(caller.locale, await self.accounts.everything(caller.player))
        )

    async def delete(self, caller: Caller, tap: Private[privacy.DeleteAccount]) -> None:
        if not tap.sure:
            caller.show(privacy.confirm_deletion(caller.locale))
            return
        await self.accounts.delete(caller.player)
        # The player is deleted, so their chat's queue can no longer be used.
        with suppress(Failure):
            if caller.menu:
                await caller.client.edit(caller.menu, privacy.farewell(caller.locale))
