"""Reports, what moderators can do, and the reasons for both."""

from enum import StrEnum
from typing import NamedTuple

from bot.core.people import Player


class Why(StrEnum):
    PASSING_CREDITS = "credits"
    OFFENSIVE_NAME = "name"
    OFFENSIVE_TALK = "talk"
    ABUSE = "abuse"
    MISTAKE = "mistake"
    REQUEST = "request"
    UNFOUNDED = "unfounded"
    HANDLED = "handled"
    ANNOUNCEMENT = "news"


class Action(StrEnum):
    VOID = "void"
    HIDE_NAME = "hide"
    SHOW_NAME = "show"
    BAN_A_DAY = "ban-day"
    BAN_A_WEEK = "ban-week"
    BAN_FOR_GOOD = "ban"
    UNBAN = "unban"
    REFUND = "refund"
    CLOSE_REPORT = "close"
    POST_NEWS = "news"


class Report(NamedTuple):
    id: int
    reporter_id: int
    accused_id: int
    table_id: int
    cause: Why
    at: float


class LoggedAction(NamedTuple):
    at: float
    moderator: Player
    kind: Action
    subject_id: int
    why: Why


class Suspects(NamedTuple):
    giver: Player
    taker: Player
    games: int
    early: int
    unrated: int
    """Wins that gave no points, because the limits against farming were reached."""
    credits: int
