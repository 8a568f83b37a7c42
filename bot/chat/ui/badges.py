"""Medals, and a player's rating on a screen."""

from markupsafe import Markup

from bot.chat.ui.text import bold, dotted, lines, progress_bar, spaced
from bot.locales import Locale
from bot.wording.badges import LEAGUES, badge
from bot.wording.money import POINT, amount
from bot.wording.names import Named
from engine.scoring.rating import LEAGUE_LEVELS, badge_of, level_of, percent_to_next_level

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
FOOL = "🤡"


def badged(player: Named, name: str) -> Markup:
    return spaced(None if player.computer else badge(player.rating), name)


def place_sign(place: int) -> str:
    return MEDALS.get(place, f"{place}.")


def rating_card(_: Locale, player: Named, rank: int | None) -> Markup:
    """League, level, points, the way to the next level, and the rank among everyone."""
    points = player.rating
    level = _("level {n} of {most}", n=level_of(points) % LEAGUE_LEVELS + 1, most=LEAGUE_LEVELS)
    percent = percent_to_next_level(points)
    return lines(
        dotted(_(LEAGUES[badge_of(points).league][1]), level),
        dotted(bold(amount(_, points, POINT)), _("rank {n}", n=_.number(rank)) if rank else None),
        _("There is no higher level.")
        if percent is None
        else spaced(progress_bar(percent, 100), _("{n} % of the level", n=percent)),
    )
