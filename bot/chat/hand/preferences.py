"""A player's preferences, as the hand and /settings both offer them."""

from bot.chat.hand.buttons import Prefer
from bot.chat.ui.keyboards import option
from bot.chat.ui.screen import Row
from bot.core.people import Preferences
from bot.core.people.settings import Switch
from bot.locales import COURTS, N_, OWN_COURTS, Locale

# The labels for off and for on.
_SWITCHES = {
    Switch.BY_RANK: (N_("Sort by suit"), N_("Sort by rank")),
    Switch.TRUMPS_LEFT: (N_("Trumps right"), N_("Trumps left")),
    Switch.DESCENDING: (N_("Low to high"), N_("High to low")),
    Switch.TWO_TAPS: (N_("One tap plays"), N_("Two taps play")),
    Switch.AUTO_PASS: (N_("I pass myself"), N_("Pass for me")),
    Switch.HIGHLIGHT: (N_("No highlight"), N_("Highlight")),
    Switch.TALK: (N_("Hide talk"), N_("Show talk")),
    Switch.NEWS: (N_("No news"), N_("Send me news")),
    Switch.FACE: (N_("Hide photo"), N_("Show photo")),
}


def preference_rows(_: Locale, preferences: Preferences, *, in_hand: bool) -> list[Row]:
    labels = {switch: tuple(map(_, pair)) for switch, pair in _SWITCHES.items()}
    if _.code in OWN_COURTS:
        labels[Switch.OWN_RANKS] = " ".join(COURTS), " ".join(OWN_COURTS[_.code])
    return [
        [
            option(
                label,
                Prefer(switch=switch, on=on, in_hand=in_hand),
                chosen=getattr(preferences, switch) == on,
            )
            for on, label in zip((False, True), pair, strict=True)
        ]
        for switch, pair in labels.items()
        if not (in_hand and switch in (Switch.NEWS, Switch.FACE))
    ]
