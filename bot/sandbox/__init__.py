"""A strict local stand-in for Telegram: it keeps chats and refuses what the Bot API refuses.

    telegram = Telegram()
    ann = telegram.add_user("Ann")
    async with serve(telegram) as url:
        ...  # point a bot at `url`
        telegram.say(ann, ann.chat, "/start")
        await telegram.until(lambda: len(ann.chat.messages) == 2)

Its rules come from the Bot API's documentation and its users' reports, not from trials against
Telegram. Where Telegram would quietly cut or drop something, the sandbox mostly refuses instead.
"""

from bot.sandbox.faults import Fault
from bot.sandbox.model import Answer, Button, Call, Chat, File, Invoice, Message, User
from bot.sandbox.server import serve
from bot.sandbox.stars import Declined
from bot.sandbox.telegram import Telegram

__all__ = [
    "Answer",
    "Button",
    "Call",
    "Chat",
    "Declined",
    "Fault",
    "File",
    "Invoice",
    "Message",
    "Telegram",
    "User",
    "serve",
]
