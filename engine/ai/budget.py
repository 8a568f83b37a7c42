"""How long a search may run. The engine has no clock, so the caller passes one in."""

from collections.abc import Callable
from itertools import count
from typing import TypeAlias

TimeLeft: TypeAlias = Callable[[], float]
"""Gives the seconds left. A search asks after each small step of work, and stops at zero."""


def steps(allowed: int) -> TimeLeft:
    """A budget of work in place of time: the same seed then always gives the same move."""
    return count(allowed, -1).__next__


def share(time_left: TimeLeft, part: float) -> TimeLeft:
    """A budget that ends once `part` of what is now left has been spent."""
    kept = max(time_left(), 0) * (1 - part)
    return lambda: time_left() - kept
