"""Puts this feature's services together."""

from bot.core.infrastructure import Infrastructure
from bot.core.people.faces import Faces
from bot.core.people.groups import Groups
from bot.core.people.my_groups import MyGroups
from bot.core.people.players import Players
from bot.core.people.rights import Rights, Roles
from bot.core.people.settings import PlayerSettings


class PeopleServices:
    def __init__(self, infra: Infrastructure, key: bytes, roles: Roles) -> None:
        self.players = Players(infra.db, infra.settings.admin_ids, key, infra.clocks)
        self.groups = Groups(infra.db)
        self.rights = Rights(self.groups, roles)
        self.my_groups = MyGroups(infra.db, self.groups, roles, self.rights, infra.clocks)
        self.faces = Faces(infra.db, self.players, infra.clocks)
        self.settings = PlayerSettings(self.players)
