"""Medals, and a player's rating on a screen."""

from markupsafe import Markup

from bot.chat.ui.text import bold, dotted, lines, progress_bar, spaced
from bot.locales import Locale
from bot.wording.badges import badge, level_name
from bot.wording.money import POINT, amount
from bot.wording.names import Named
from engine.scoring.rating import percent_to_next_level

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
FOOL = "🤡"


def badged(player: Named, name: str) -> Markup:
    return spaced(None if player.computer else badge(player.rating), name)


def place_sign(place: int) -> str:
    return MEDALS.get(place, f"{place}.")


def rating_card(_: Locale, player: Named, rank: int | None) -> Markup:
    """League, level, points, the way to the next level, and the rank among everyone."""
    points = player.rating
    percent = percent_to_next_level(points)
    return lines(
        dotted(*level_name(_, points)),
        dotted(bold(amount(_, points, POINT)), _("rank {n}", n=_.number(rank)) if rank else None),
        _("There is no higher level.")
        if percent is None
        else spaced(progress_bar(percent, 100), _("{n} % of the level", n=percent)),
    )
