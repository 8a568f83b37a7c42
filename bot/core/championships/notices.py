"""What a group is told about its championship."""

from bot.core.notices import Notice


class ChampionshipClosed(Notice):
    kind = "championship-closed"
    bulk = True
    championship_id: int
