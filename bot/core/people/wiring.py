"""Puts this feature's services together."""

from bot.core.basics import Basics
from bot.core.people.groups import Groups
from bot.core.people.players import Players


class PeopleServices:
    def __init__(self, basics: Basics, key: bytes) -> None:
        self.players = Players(basics.db, basics.settings.admin_ids, key, basics.pace)
        self.groups = Groups(basics.db)
