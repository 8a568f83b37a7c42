"""The group's table as a picture: shapes and figures only, so it needs no language."""

from bot.screens.picture.table import TablePicture
from bot.screens.picture.themes import THEMES

__all__ = ["THEMES", "TablePicture"]
