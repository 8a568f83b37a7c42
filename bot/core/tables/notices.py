"""What players and groups are told about tables."""

from bot.core.notices import Notice


class GameEnded(Notice):
    kind = "game-ended"
    table_id: int


class CannotReach(Notice):
    """Tells a group that the bot cannot send one of its players their hand."""

    kind = "cannot-reach"
    player_id: int


class CannotCover(Notice):
    """Tells a player that they were left out because they cannot afford the stake."""

    kind = "cannot-cover"
    table_id: int
    stake: int


class CannotWrite(Notice):
    """Tells a player why their lobby in a group was closed."""

    kind = "cannot-write"
    group_id: int


class TimeIsShort(Notice):
    """Calls a player who has been warned, in the group, where they may be looking instead."""

    kind = "time-is-short"
    player_id: int
