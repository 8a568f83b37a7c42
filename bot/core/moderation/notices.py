"""Notices from moderators to players, and about players' reports."""

from bot.core.moderation.values import Action, Why
from bot.core.notices import Notice


class Moderated(Notice):
    """Tells a player what a moderator did about them, or a group that its game is void."""

    kind = "moderated"
    deed: Action
    why: Why
    table_id: int | None = None
    """The game that was voided."""
    until: float | None = None
    """The end of a ban that has one."""


class Reported(Notice):
    kind = "reported"


class News(Notice):
    kind = "news"
    bulk = True
    news_id: int
