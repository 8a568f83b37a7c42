"""/start, /help and the other pages that explain."""

from aiogram.enums import ChatType
from aiogram.types import Message

from bot.delivery.spots import Spots
from bot.handlers.caller import Caller
from bot.handlers.routes import Routes
from bot.screens import guide, taps
from bot.screens.settings import player_settings
from bot.screens.taps import Page
from bot.services.groups import Groups
from bot.services.refusals import Reason, Refused

routes = Routes()


@routes.command("start")
async def start(caller: Caller, words: list[str], groups: Groups, spots: Spots) -> None:
    if not caller.in_group:
        caller.reply(guide.home(caller.locale))
        spots.redraw_chat(caller.chat)
    # An "add to a group" link sends /start just after the bot has joined and greeted.
    elif await groups.first_greeting(caller.group.id) or not words:
        caller.reply(guide.greeting(caller.locale))


@routes.command("rules")
async def rules(caller: Caller) -> None:
    caller.show(guide.rules(caller.locale, in_group=bool(caller.in_group)))


@routes.command("terms")
async def terms(caller: Caller) -> None:
    caller.show(guide.terms(caller.locale, in_group=bool(caller.in_group)))


async def _is_private_talk(message: Message) -> bool:
    first_word = next(iter((message.text or "").split()), "")
    for_another_bot = first_word.startswith("/") and "@" in first_word
    return message.chat.type == ChatType.PRIVATE and bool(first_word) and not for_another_bot


@routes.message(_is_private_talk)
@routes.command("help")
async def commands(caller: Caller) -> None:
    caller.show(guide.commands(caller.locale, in_group=bool(caller.in_group)))


@routes.tap(taps.OpenPage)
async def open_page(caller: Caller, tap: taps.OpenPage) -> None:
    if caller.in_group:
        raise Refused(Reason.STALE)
    match tap.page:
        case Page.HOME:
            caller.show(guide.home(caller.locale))
        case Page.SETTINGS:
            caller.show(player_settings(caller.locale, caller.player))
        case Page.RULES:
            await rules(caller)
        case Page.HELP:
            await commands(caller)
        case Page.TERMS:
            await terms(caller)
