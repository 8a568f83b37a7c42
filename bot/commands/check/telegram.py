"""What Telegram says of the bot: its token, its switches in @BotFather, and its webhook."""

from collections.abc import AsyncIterator, Iterator
from datetime import UTC

from aiogram.exceptions import AiogramError, TelegramNotFound, TelegramUnauthorizedError
from aiogram.types import User, WebhookInfo

from bot.app import new_bot, new_client
from bot.commands.check.findings import Finding, fail, note, ok
from bot.commands.check.messages import Trial
from bot.core.clocks import Clocks
from bot.core.dates import Dates
from bot.settings import Settings


async def findings(settings: Settings, chat_id: int | None) -> AsyncIterator[Finding]:
    if not settings.bot_token:
        yield fail("Token", "BOT_TOKEN is not set", "Get one from @BotFather with /newbot.")
        return
    where = "Telegram's test environment" if settings.bot_api_test else "Telegram"
    async with new_bot(settings, dates := Dates(Clocks())) as bot:
        try:
            me, webhook = await bot.get_me(), await bot.get_webhook_info()
        except (TelegramUnauthorizedError, TelegramNotFound):
            yield fail(
                "Token",
                f"{where} does not know BOT_TOKEN",
                "Copy it from @BotFather. Set BOT_API_TEST only for the test environment's tokens.",
            )
            return
        except AiogramError as error:
            yield fail(
                "Token",
                f"{settings.bot_api_url.host} does not answer ({type(error).__name__})",
                "Check BOT_API_URL, and this machine's DNS and firewall.",
            )
            return
        yield ok("Token", f"@{me.username} on {where}")
        if dates.error:
            fact = f"this machine's differs from Telegram's by {dates.error:+.0f} s"
            yield fail("Clock", fact, "Switch time synchronisation on: timedatectl set-ntp true.")
        for finding in (*_switches(me, settings), _updates(webhook, settings)):
            yield finding
        if chat_id is not None:
            async with new_client(bot, me, settings) as client:
                async for finding in Trial(bot, client, settings, chat_id).findings():
                    yield finding


def _switches(me: User, settings: Settings) -> Iterator[Finding]:
    if me.can_join_groups:
        yield ok("Groups", "the bot can be added")
    else:
        yield fail("Groups", "the bot cannot be added", "Send /setjoingroups to @BotFather.")
    if me.supports_inline_queries:
        yield ok("Inline mode", "on")
    else:
        yield note(
            "Inline mode",
            "off, so nobody can invite by typing the bot's name",
            "Send /setinline to @BotFather, and restart the bot.",
        )
    if settings.app_url and me.has_main_web_app:
        yield ok("Main Mini App", "set; Telegram does not tell to which address")
    elif settings.app_url:
        yield note(
            "Main Mini App",
            "not set, so groups get no button for the app",
            f"Give @BotFather {settings.app_url} as the Main Mini App, and restart the bot.",
        )
    elif me.has_main_web_app:
        yield note("Main Mini App", "set, but APP_URL is not", "Remove it in @BotFather.")
    if settings.admin_ids:
        yield ok("Moderators", str(len(settings.admin_ids)))
    else:
        yield note("Moderators", "none", "Send /privacy to the bot, and put your id in ADMIN_IDS.")


def _updates(info: WebhookInfo, settings: Settings) -> Finding:
    wanted, waiting = str(settings.webhook_url or ""), info.pending_update_count
    way = f"{'by webhook' if wanted else 'by polling'}, {waiting} waiting"
    if not info.url and wanted:
        return note("Updates", "Telegram has no webhook yet", "Start or restart the bot.")
    if info.url != wanted:
        return fail(
            "Updates",
            "Telegram posts them to an address that is not WEBHOOK_URL",
            "Stop any other program that uses this token, and restart the bot.",
        )
    if not (wanted and info.last_error_date):
        return ok("Updates", way)
    when = info.last_error_date.astimezone(UTC)
    fact = f"{way}; the last error, at {when:%Y-%m-%d %H:%M} UTC: {info.last_error_message}"
    if not waiting:
        return note("Updates", fact, "Every update has arrived since. A restart can cause this.")
    return fail(
        "Updates", fact, "Check that the bot runs, and the proxy, its certificate and the firewall."
    )
