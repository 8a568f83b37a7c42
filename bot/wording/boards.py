"""The names of the boards."""

from bot.locales import N_, Locale
from engine.scoring.achievements import Variant
from engine.scoring.boards import Measure, Period

VARIANTS = {
    Variant.THROW_IN: N_("Throw-in"),
    Variant.TRANSFER: N_("Transfer game"),
    Variant.TEAMS: N_("Teams"),
}
PERIODS = {
    Period.DAY: N_("Today"),
    Period.WEEK: N_("This week"),
    Period.MONTH: N_("This month"),
    Period.ALL: N_("All time"),
}
MEASURES = {
    Measure.RATING: N_("Rating"),
    Measure.WINNINGS: N_("Winnings"),
    Measure.WINS: N_("Wins"),
}


def how_to_enter(_: Locale, measure: Measure) -> str:
    if measure not in MEASURES:
        return _("To get on this board, leave that computer the fool.")
    if measure is Measure.WINS:
        return _("To get on this board, win a game against people.")
    return _("To get on this board, win a game with a stake.")
