"""When an event may start."""

from bot.core.refusals import Reason, Refused
from engine.scoring.calendar import DAY
from engine.table import Event

SOONEST_SECONDS, LATEST_SECONDS = 2 * 60, 30 * DAY
STEP_SECONDS = 5 * 60
# A series gets further ahead with each skip.
LATEST_IN_A_SERIES_SECONDS = 365 * DAY


def usual_start(now: float) -> int:
    return int(now + 3600) // STEP_SECONDS * STEP_SECONDS


def may_start(starts_at: int, now: float) -> bool:
    return SOONEST_SECONDS <= starts_at - now <= LATEST_SECONDS


def check_start(starts_at: int, now: float) -> None:
    if not may_start(starts_at, now):
        raise Refused(Reason.START_HAS_PASSED)


def is_misdated(event: Event, now: float) -> bool:
    """Whether only a wrong system clock can have put it so far ahead."""
    latest = LATEST_IN_A_SERIES_SECONDS if event.repeats else LATEST_SECONDS
    return event.starts_at > now + latest + DAY
