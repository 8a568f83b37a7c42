"""What a group's admins set for it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.core.people import Group, PublicPlayer
from bot.core.people.rights import Actor
from bot.core.people.settings import LANGUAGES
from bot.core.people.wiring import PeopleServices
from bot.core.refusals import Reason, Refused
from bot.core.tables.choices import with_choices
from bot.core.tables.hosting import Hosting


class SettingsPage(NamedTuple):
    group: Group
    players: tuple[PublicPlayer, ...]
    """Those who can be barred, or let back."""


@dataclass
class GroupSettings:
    """Each command returns the page as it then is."""

    _people: PeopleServices
    _hosting: Hosting

    async def page(self, viewer: Actor, group_id: int) -> SettingsPage:
        return await self._page(await self._people.rights.check_admin(viewer, group_id))

    async def set_language(self, actor: Actor, group_id: int, code: str) -> SettingsPage:
        if code not in LANGUAGES:
            raise Refused(Reason.STALE)
        return await self._change(actor, group_id, language=code)

    async def set_who_opens(self, actor: Actor, group_id: int, admins_only: bool) -> SettingsPage:
        return await self._change(actor, group_id, admins_open=admins_only)

    async def set_pictures(self, actor: Actor, group_id: int, on: bool) -> SettingsPage:
        return await self._change(actor, group_id, pictures=on)

    async def set_topic(self, actor: Actor, group_id: int, topic: int | None) -> SettingsPage:
        return await self._change(actor, group_id, topic=topic)

    async def set_default_rule(
        self, actor: Actor, group_id: int, *choices: str | None
    ) -> SettingsPage:
        """Each choice is `option=value`. None goes back to the rules of the last game."""
        setup = (await self._people.groups.get(group_id)).setup
        default = with_choices(setup, list(filter(None, choices))) if any(choices) else None
        return await self._change(actor, group_id, default_setup=default)

    async def bar(self, actor: Actor, group_id: int, player_id: int, barred: bool) -> SettingsPage:
        group, known = await self.page(actor, group_id)
        if player_id not in [player.id for player in known]:
            raise Refused(Reason.STALE)
        return await self._page(await self._hosting.bar(group, player_id, barred=barred))

    async def _change(self, actor: Actor, group_id: int, **changes: Any) -> SettingsPage:
        await self._people.rights.check_admin(actor, group_id)
        return await self._page(await self._people.groups.change(group_id, **changes))

    async def _page(self, group: Group) -> SettingsPage:
        known = await self._people.players.public(await self._people.groups.known_players(group))
        return SettingsPage(group, tuple(known.values()))
