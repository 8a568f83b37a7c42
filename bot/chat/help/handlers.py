"""/start, /help and the other pages that explain."""

from aiogram.enums import ChatType
from aiogram.types import Message, Update

from bot.chat.hand.messages import TableMessages
from bot.chat.help import screens as guide
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller
from bot.chat.updates.filters import Routes
from bot.core.people.groups import Groups
from bot.core.tables.tables import Tables

routes = Routes()


@routes.page(Page.HOME, command=False)
async def home(caller: Caller, tables: Tables, table_messages: TableMessages) -> None:
    """In mid-game, home is the hand."""
    if (table := tables.of_player(caller.player.id)) and table.dealt:
        caller.dismiss()
        table_messages.bring_down(table, caller.player.id)
    else:
        caller.show(guide.home(caller.locale))


@routes.page(Page.RULES, in_groups=True)
async def rules(caller: Caller) -> None:
    caller.show(guide.rules(caller.locale, in_group=bool(caller.in_group)))


@routes.page(Page.HELP, in_groups=True)
async def commands(caller: Caller) -> None:
    caller.show(guide.commands(caller.locale, in_group=bool(caller.in_group)))


@routes.command("start")
async def start(
    caller: Caller, words: list[str], groups: Groups, tables: Tables, table_messages: TableMessages
) -> None:
    if not caller.in_group:
        caller.reply(guide.home(caller.locale))
        table_messages.redraw_chat(caller.chat)
        if table := tables.of_player(caller.player.id):  # they may have cleared the chat
            table_messages.bring_down(table, caller.player.id)
    # An "add to a group" link sends /start just after the bot has joined and greeted.
    elif await groups.first_greeting(caller.group.id) or not words:
        caller.reply(guide.greeting(caller.locale))


async def _is_private_talk(message: Message) -> bool:
    return message.chat.type == ChatType.PRIVATE


@routes.message(_is_private_talk)
async def other_talk(caller: Caller, event_update: Update, tables: Tables) -> None:
    """In mid-game the answer is the hand, which follows every message."""
    table = tables.of_player(caller.player.id)
    if event_update.message and event_update.message.text and not (table and table.dealt):
        await commands(caller)
