"""Players and groups."""

from bot.core.people.group import Group
from bot.core.people.player import Player, Preferences, PublicPlayer

__all__ = ["Group", "Player", "Preferences", "PublicPlayer"]
