"""Players and groups."""

from bot.core.people.group import Group
from bot.core.people.player import Player, Preferences

__all__ = ["Group", "Player", "Preferences"]
