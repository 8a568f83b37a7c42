"""Set phrases, and typed talk made safe to show."""

from bot.locales import N_, Locale
from bot.wording.names import tidy
from engine.table.talk import LONGEST_REMARK, Phrase, Remark

PHRASES = {
    Phrase.HELLO: N_("Hello!"),
    Phrase.GOOD_LUCK: N_("Good luck!"),
    Phrase.YOUR_MOVE: N_("Your move!"),
    Phrase.ONE_MOMENT: N_("One moment…"),
    Phrase.WELL_PLAYED: N_("Well played!"),
    Phrase.OOPS: N_("Oops!"),
    Phrase.THANKS: N_("Thanks!"),
    Phrase.ONE_MORE: N_("Another game?"),
}


def remark_text(_: Locale, remark: Remark) -> str:
    if remark.phrase:
        return _(PHRASES[remark.phrase])
    # Bypass the cache of names, which would keep the words after the game.
    return tidy.__wrapped__(remark.text, LONGEST_REMARK) or "…"
