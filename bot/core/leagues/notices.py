"""What a group is told about its league."""

from bot.core.notices import Notice


class LeagueClosed(Notice):
    kind = "league-closed"
    bulk = True
    league_id: int
