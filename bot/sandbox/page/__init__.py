"""A Telegram client for the sandbox's people, as a web page."""

from bot.sandbox.page.room import Room
from bot.sandbox.page.roster import Roster
from bot.sandbox.page.routes import serve_page

__all__ = ["Room", "Roster", "serve_page"]
