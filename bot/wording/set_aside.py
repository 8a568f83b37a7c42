"""What tells one set-aside game from another."""

from bot.core.tables.snapshots import GameSnapshot
from bot.locales import Locale


def how_it_stands(_: Locale, game: GameSnapshot) -> str:
    view = game.view
    counts = _("In hand: {hand}, in the talon: {talon}", hand=len(view.hand), talon=view.talon)
    return _("Bout {n}", n=view.bout) + f" · {counts}"
