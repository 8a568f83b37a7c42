"""/terms, /privacy, and a player's own data."""

from contextlib import suppress

from bot.chat.delivery.failures import Failure
from bot.chat.hand.messages import TableMessages
from bot.chat.help import privacy_screens as privacy
from bot.chat.tournaments.messages import TournamentMessages
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller
from bot.chat.updates.filters import Routes
from bot.core.moderation.accounts import Accounts

routes = Routes()


@routes.page(Page.TERMS, in_groups=True)
async def terms(caller: Caller, accounts: Accounts) -> None:
    caller.show(
        privacy.terms_screen(caller.locale, accounts.contact, in_group=bool(caller.in_group))
    )


@routes.page(Page.PRIVACY, in_groups=True)
async def show_privacy(caller: Caller, accounts: Accounts) -> None:
    caller.show(
        privacy.privacy_screen(caller.locale, accounts.contact, in_group=bool(caller.in_group))
    )


@routes.private_tap(privacy.DownloadData)
async def download(caller: Caller, accounts: Accounts) -> None:
    caller.reply(privacy.data_file(caller.locale, await accounts.everything(caller.player)))


@routes.private_tap(privacy.DeleteAccount)
async def delete(
    caller: Caller,
    tap: privacy.DeleteAccount,
    accounts: Accounts,
    table_messages: TableMessages,
    tournament_messages: TournamentMessages,
) -> None:
    if not tap.sure:
        caller.show(privacy.confirm_deletion(caller.locale))
        return
    await accounts.delete(caller.player.id)
    for messages in (table_messages, tournament_messages):
        messages.forget_chat(caller.chat)
    # There is no player any more, and so no queue to their chat.
    with suppress(Failure):
        if caller.menu:
            await caller.client.edit(caller.menu, privacy.farewell(caller.locale))
