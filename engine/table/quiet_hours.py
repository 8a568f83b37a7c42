"""A player's night, in which a game over days does not ring. Times here are by their own clock."""

from engine.scoring.calendar import DAY

HOUR = 3600
NIGHT_BEGINS, NIGHT_ENDS = 22 * HOUR, 8 * HOUR
EVENING = 21 * HOUR


def is_night(local_time: float) -> bool:
    return not NIGHT_ENDS <= local_time % DAY < NIGHT_BEGINS


def since_evening(local_time: float) -> float:
    """By how much a reminder at this time is brought forward, so that it can be heard."""
    return (local_time - EVENING) % DAY if is_night(local_time) else 0
