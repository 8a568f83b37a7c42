"""A strict local stand-in for Telegram: it keeps chats and refuses what the Bot API refuses.

Its rules come from the Bot API's documentation and its users' reports, not from trials against
Telegram. Where Telegram would quietly cut or drop something, the sandbox mostly refuses instead.
docs/sandbox.md shows how to write a test against it.
"""

from bot.sandbox.faults import Fault
from bot.sandbox.model import Answer, Call, File
from bot.sandbox.server import serve
from bot.sandbox.stars import Declined
from bot.sandbox.telegram import Telegram

__all__ = ["Answer", "Call", "Declined", "Fault", "File", "Telegram", "serve"]
