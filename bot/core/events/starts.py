"""When an event may start."""

from bot.core.refusals import Reason, Refused
from engine.scoring.calendar import DAY

SOONEST_SECONDS, LATEST_SECONDS = 2 * 60, 30 * DAY
STEP_SECONDS = 5 * 60


def usual_start(now: float) -> int:
    return int(now + 3600) // STEP_SECONDS * STEP_SECONDS


def may_start(starts_at: int, now: float) -> bool:
    return SOONEST_SECONDS <= starts_at - now <= LATEST_SECONDS


def check_start(starts_at: int, now: float) -> None:
    if not may_start(starts_at, now):
        raise Refused(Reason.START_HAS_PASSED)
