"""The form of the table of rights. The `of_….py` files beside this one list the commands.

Such a module has `ROWS`, and `ANYONE`: the commands that have no wrong person, since they touch
only what is the actor's own.
"""

from collections.abc import Callable
from typing import NamedTuple

from bot.core.people.rights import Anonymous, Membership

MODERATOR_TELEGRAM_ID = 1001


class Row(NamedTuple):
    command: Callable
    """The method, such as `Hosting.close`."""
    arrange: Callable
    """`async (bench, cast)`. It returns the arguments after the actor: a tuple, or a dict."""
    right: str
    """The member of the cast for whom it works."""
    wrong: str
    """Those for whom it must not, with spaces between."""


class Cast:
    """One group, and a person for each part."""

    async def gather(self, bench):
        people = bench.core.people
        self.moderator = await bench.person("Moderator")  # first, for their Telegram id
        for part in (
            "admin",
            "host",
            "guest",
            "member",
            "outsider",
            "expelled",
            "barred",
            "banned",
        ):
            setattr(self, part, await bench.person(part.title()))
        bench.roles.admins.add(self.admin.id)
        bench.roles.memberships[self.outsider.id] = Membership.OUTSIDER
        bench.roles.memberships[self.expelled.id] = Membership.BANNED
        self.banned = await people.players.change(
            self.banned.id, banned_until=bench.now + 10**6, ban_reason="abuse"
        )
        group = await people.groups.meet(-1, "Cards", "en")
        self.group = await people.groups.change(group.id, barred=frozenset({self.barred.id}))
        self.channel, self.anonymous_admin = Anonymous(None), Anonymous(group.id)
        self.admin_elsewhere = Anonymous((await people.groups.meet(-2, "Other", "en")).id)
        return self
