"""What players are told about their friends."""

from bot.core.notices import Notice


class Befriended(Notice):
    kind = "befriended"
    player_id: int


class Invited(Notice):
    kind = "invited"
    player_id: int
    table_id: int


class FriendRequested(Notice):
    kind = "friend-requested"
    player_id: int


class RequestDeclined(Notice):
    kind = "request-declined"
    player_id: int


class CardMissed(Notice):
    """Tells the sender of an invitation card that this player came while they were busy."""

    kind = "card-missed"
    player_id: int


class CardOpened(Notice):
    """Asks the sender of an invitation card, who is playing computers, to this player's table."""

    kind = "card-opened"
    player_id: int
    table_id: int


class GameOpened(Notice):
    kind = "game-opened"
    bulk = True
    table_id: int
