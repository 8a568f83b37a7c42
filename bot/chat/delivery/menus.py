"""The command menus that Telegram shows beside the input field."""

import logging

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeUnion,
    MenuButtonWebApp,
    WebAppInfo,
)

from bot.chat.ui.commands import ADMIN_COMMANDS, GROUP_COMMANDS, PRIVATE_COMMANDS
from bot.locales import ENGLISH, LANGUAGES, locale_for, without_region

log = logging.getLogger(__name__)


async def register_menus(bot: Bot, app_url: str | None) -> None:
    scopes: list[tuple[BotCommandScopeUnion, dict[str, str]]] = [
        (BotCommandScopeAllPrivateChats(), PRIVATE_COMMANDS),
        (BotCommandScopeAllGroupChats(), GROUP_COMMANDS),
        (BotCommandScopeAllChatAdministrators(), GROUP_COMMANDS | ADMIN_COMMANDS),
    ]
    try:
        if app_url:
            # One label serves all languages, so it is the game's name.
            button = MenuButtonWebApp(text="Durak", web_app=WebAppInfo(url=app_url))
            await bot.set_chat_menu_button(menu_button=button)
        for code in LANGUAGES:
            _ = locale_for(code)
            for scope, commands in scopes:
                menu = [BotCommand(command=c, description=_(text)) for c, text in commands.items()]
                # Telegram takes only two letters here.
                language = None if code == ENGLISH else without_region(code)
                await bot.set_my_commands(menu, scope, language)
    except AiogramError as error:
        log.warning("the command menus stay as they were: %s", type(error).__name__)
