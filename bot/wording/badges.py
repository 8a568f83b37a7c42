"""Leagues, and the badge that stands beside a name."""

from functools import lru_cache

from bot.locales import N_, Locale
from engine.scoring.rating import LEAGUE_LEVELS, League, badge_of, level_of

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


def level_name(_: Locale, points: int) -> tuple[str, str]:
    """The league, and the level within it."""
    level = _("level {n} of {most}", n=level_of(points) % LEAGUE_LEVELS + 1, most=LEAGUE_LEVELS)
    return _(LEAGUES[badge_of(points).league][1]), level
