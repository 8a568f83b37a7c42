"""Leagues, and the badge shown beside a name."""

from markupsafe import Markup

from bot.chat.ui.money import POINT, amount
from bot.chat.ui.screen import bold, dotted, lines, progress_bar, spaced
from bot.locales import N_, Locale
from engine.scoring.rating import LEAGUE_LEVELS, League, badge_of, level_of, percent_to_next_level
from engine.table.people import Player

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
FOOL = "🤡"
_LEAGUES = {
    League.SILVER: ("⚪", N_("Silver league")),
    League.GOLD: ("🟡", N_("Gold league")),
    League.RUBY: ("🔴", N_("Ruby league")),
    League.EMERALD: ("🟢", N_("Emerald league")),
    League.SAPPHIRE: ("🔵", N_("Sapphire league")),
    League.SUPREME: ("🟣", N_("Supreme league")),
}


def badge(points: int) -> str:
    league, stars, bars = badge_of(points)
    return _LEAGUES[league][0] + "★" * stars + "|" * bars


def badged(player: Player, name: str) -> Markup:
    return spaced(None if player.computer else badge(player.rating), name)


def place_sign(place: int) -> str:
    return MEDALS.get(place, f"{place}.")


def rating_card(_: Locale, player: Player, rank: int | None) -> Markup:
    """League, level, points, the way to the next level, and the rank among everyone."""
    points = player.rating
    level = _("level {n} of {most}", n=level_of(points) % LEAGUE_LEVELS + 1, most=LEAGUE_LEVELS)
    percent = percent_to_next_level(points)
    return lines(
        dotted(_(_LEAGUES[badge_of(points).league][1]), level),
        dotted(bold(amount(_, points, POINT)), _("rank {n}", n=_.number(rank)) if rank else None),
        _("There is no higher level.")
        if percent is None
        else spaced(progress_bar(percent, 100), _("{n} % of the level", n=percent)),
    )
