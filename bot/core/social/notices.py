"""What players are told about their friends."""

from bot.core.notices import Notice


class Befriended(Notice):
    kind = "befriended"
    player_id: int


class Invited(Notice):
    kind = "invited"
    player_id: int
    table_id: int
