"""Puts this feature's services together."""

from bot.core.basics import Basics
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.people.rights import Rights, Roles


class PeopleServices:
    def __init__(self, basics: Basics, key: bytes, roles: Roles) -> None:
        self.players = Players(basics.db, basics.settings.admin_ids, key, basics.pace)
        self.groups = Groups(basics.db)
        self.rights = Rights(self.groups, roles)
