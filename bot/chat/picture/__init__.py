"""The group's table as a picture: cards, names and numbers, so it needs no language."""

from bot.chat.picture.table import TablePicture
from bot.chat.picture.themes import THEMES

__all__ = ["THEMES", "TablePicture"]
