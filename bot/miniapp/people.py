"""A player as the page draws them: the same on every screen."""

from bot.locales import Locale
from bot.miniapp import frames
from bot.wording.badges import badge, level_name
from bot.wording.names import Named
from engine.scoring.rating import percent_to_next_level


def person_of(player: Named, name: str) -> frames.Person:
    return {
        "handle": player.handle,
        "name": name,
        "badge": "" if player.computer else badge(player.rating),
        "face": player.computer or player.face,
        "computer": bool(player.computer),
    }


def standing_of(_: Locale, rating: int) -> frames.Standing:
    league, level = level_name(_, rating)
    percent = percent_to_next_level(rating)
    return {"rating": rating, "league": league, "level": level, "percent": percent}
