"""Leagues, and the badge that stands beside a name."""

from functools import lru_cache

from bot.locales import N_
from engine.scoring.rating import League, badge_of

LEAGUES = {
    League.SILVER: ("⚪", N_("Silver league")),
    League.GOLD: ("🟡", N_("Gold league")),
    League.RUBY: ("🔴", N_("Ruby league")),
    League.EMERALD: ("🟢", N_("Emerald league")),
    League.SAPPHIRE: ("🔵", N_("Sapphire league")),
    League.SUPREME: ("🟣", N_("Supreme league")),
}


@lru_cache(maxsize=8192)
def badge(points: int) -> str:
    league, stars, bars = badge_of(points)
    return LEAGUES[league][0] + "★" * stars + "|" * bars
