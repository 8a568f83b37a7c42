"""What players and groups are told about tables."""

from enum import StrEnum

from bot.core.notices import Notice


class GameEnded(Notice):
    kind = "game-ended"
    table_id: int


class DayRanOut(GameEnded):
    """The end of a game over days by a timeout."""

    kind = "day-ran-out"
    bulk = True


class DealKnown(Notice):
    """Tells a player why their game was stopped after a restore."""

    kind = "deal-known"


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


class Dismissal(StrEnum):
    """Why someone has lost a seat in a lobby without leaving it."""

    IDLE = "idle"
    NOT_READY = "not-ready"
    REMOVED = "removed"
    CLOSED = "closed"
    HOST_AWAY = "host-away"
    NOT_SHOWN = "not-shown"
    CALLED_AWAY = "called-away"
    """A game for which they had signed up is being dealt."""


class SeatLost(Notice):
    kind = "seat-lost"
    table_id: int
    why: Dismissal


class Excuse(StrEnum):
    DECLINED = "declined"
    ELSEWHERE = "elsewhere"
    UNAVAILABLE = "unavailable"


class NotComing(Notice):
    """Tells those who wait in a lobby for this player that they need not."""

    kind = "not-coming"
    table_id: int
    player_id: int
    why: Excuse
    closed: bool
    """Whether that was the end of the lobby."""
