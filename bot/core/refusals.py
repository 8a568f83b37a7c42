"""The reasons for which a use case refuses a request. Front ends turn them into text."""

from enum import Enum, auto
from typing import TypeVar

from engine import Refusal

T = TypeVar("T")


class Reason(Enum):
    STALE = auto()
    OUT_OF_DATE = auto()
    NOT_UNDERSTOOD = auto()
    BOUT_OVER = auto()
    TABLE_CHANGED = auto()
    NOT_SEATED = auto()
    NO_SEAT = auto()
    NO_LOBBY = auto()
    NO_GAME = auto()
    LOBBY_CLOSED = auto()
    ALREADY_DEALT = auto()
    SEATED_ELSEWHERE = auto()
    TABLE_FULL = auto()
    REMOVED = auto()
    BARRED = auto()
    NOT_A_MEMBER = auto()
    MEMBERSHIP_UNKNOWN = auto()
    NO_HAND = auto()
    PLAYED_IN_PRIVATE = auto()
    PAYER_GONE = auto()
    HOST_STARTS = auto()
    WRONG_CODE = auto()
    HOST_ONLY = auto()
    ADMINS_ONLY = auto()
    ADMINS_OPEN = auto()
    TOO_FEW_PLAYERS = auto()
    TOO_MANY_PLAYERS = auto()
    DECK_TOO_SMALL = auto()
    TEAM_SIZES = auto()
    TEAMS_SHORT = auto()
    SIDES_UNEVEN = auto()
    ONE_AGAINST_ONE = auto()
    TOO_EARLY = auto()
    TOO_FAST = auto()
    OVERLOADED = auto()
    BAD_OPTION = auto()
    NOT_YOUR_REMATCH = auto()
    NOBODY_FOR_A_REMATCH = auto()
    TOO_MANY_LOBBIES = auto()
    TOO_MANY_GAMES = auto()
    NO_SEAT_TO_SPARE = auto()
    NO_CHEATING_OVER_DAYS = auto()
    GROUPS_ONLY = auto()
    ANONYMOUS = auto()
    PRIVATE_ONLY = auto()
    CANNOT_WRITE = auto()
    NO_ANSWER = auto()
    CANNOT_COVER = auto()
    TOO_FEW_CREDITS = auto()
    TOO_FEW_COINS = auto()
    BONUS_TAKEN = auto()
    NO_STAKE_WITH_COMPUTERS = auto()
    SET_ASIDE = auto()
    STILL_RUNNING = auto()
    ONE_UNDO = auto()
    NO_DISCARDS = auto()
    RESERVE_USED = auto()
    NO_CLOCK = auto()
    PHRASES_ONLY = auto()
    NOBODY_LISTENS = auto()
    TALK_TOO_LONG = auto()
    TALK_TOO_FAST = auto()
    TALKED_ENOUGH = auto()
    NO_EVIDENCE = auto()
    OFF_THE_LESSON = auto()
    NO_HINTS = auto()
    NOT_YOUR_MOVE = auto()
    NO_REVIEW = auto()
    COACH_BUSY = auto()
    NO_CUT = auto()
    BANNED = auto()
    MODERATORS_ONLY = auto()
    START_HAS_PASSED = auto()
    CHAMPIONSHIP_DATES = auto()
    BAD_START = auto()
    TOO_MANY_TOURNAMENTS = auto()
    REGISTRATION_CLOSED = auto()
    TOURNAMENT_FULL = auto()
    TOO_LATE_TO_CALL_OFF = auto()
    NOT_REGISTERED = auto()
    TOO_MANY_NIGHTS = auto()
    NIGHT_OVER = auto()
    NIGHT_FULL = auto()
    NOT_SIGNED_UP = auto()
    DEALT_IN = auto()
    FINISH_FIRST = auto()
    NOT_FRIENDS = auto()
    OWN_LINK = auto()
    TOO_MANY_FRIENDS = auto()
    ASKED_ENOUGH = auto()
    INVITED_LATELY = auto()
    NO_INVITATIONS = auto()
    FRIEND_IS_HERE = auto()
    FRIEND_IS_BUSY = auto()
    HOST_IS_BUSY = auto()
    INVITATION_EXPIRED = auto()
    NOT_FOR_SALE = auto()
    RUNG_LOCKED = auto()
    NO_PAYMENTS = auto()
    NOT_YOUR_INVOICE = auto()
    ALREADY_DONE = auto()
    NO_NEWS = auto()
    STILL_PLAYING = auto()


class Refused(Exception):
    """A request was refused. `details` fill the placeholders in the reason's message."""

    def __init__(self, reason: Reason | Refusal, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    @property
    def is_outdated(self) -> bool:
        """Whether the request failed only because the game had moved on."""
        return self.reason in (Reason.TABLE_CHANGED, Refusal.GAME_OVER)


def existing(found: T | None) -> T:
    """What a look-up found. If it found nothing, the request came from an outdated screen."""
    if found is None:
        raise Refused(Reason.STALE)
    return found


class Unreachable(Exception):
    """The person must start the bot first; the table with this token then seats them."""

    def __init__(self, token: str) -> None:
        self.token = token
