"""Achievements, and the progress towards each."""

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.ui.buttons import Page, PageNumber
from bot.chat.ui.money import COIN, amount, change
from bot.chat.ui.screen import (
    Screen,
    back,
    bold,
    dotted,
    lines,
    pager,
    paragraphs,
    progress_bar,
    spaced,
)
from bot.core.standings.profiles import Profile
from bot.locales import N_, Locale
from engine.scoring.achievements import ACHIEVEMENTS

LISTED = 8
# Each achievement's title, and how to earn it.
WORDS = {
    "first-win": (N_("First win"), N_("Win a game")),
    "ten-wins": (N_("Old hand"), N_("Win 10 games")),
    "hundred-wins": (N_("Card sharp"), N_("Win 100 games")),
    "regular": (N_("Regular"), N_("Play 50 games")),
    "three-in-a-row": (N_("On a roll"), N_("Win 3 games in a row")),
    "ten-in-a-row": (N_("Nobody's fool"), N_("Win 10 games in a row")),
    "good-loser": (N_("Good loser"), N_("Be the fool 10 times")),
    "wall": (N_("Stone wall"), N_("Beat off 100 attacks")),
    "beat-six": (N_("All six"), N_("Beat off six cards in one bout")),
    "trump-an-ace": (N_("Ace hunter"), N_("Trump an ace in 10 bouts")),
    "four-of-a-kind": (N_("Four of a kind"), N_("Attack with all four cards of a rank")),
    "transfers": (N_("Not my problem"), N_("Transfer 25 attacks")),
    "transfer-chain": (N_("Hot potato"), N_("Take part in a chain of three transfers")),
    "catch": (N_("Eagle eye"), N_("Catch a cheat")),
    "get-away": (N_("Sleight of hand"), N_("Beat off an attack with a false card")),
    "no-trump-win": (N_("Bare hands"), N_("Win without playing a trump")),
    "no-take-win": (N_("Clean sheet"), N_("Win without ever taking")),
    "comeback": (N_("Comeback"), N_("Win after taking eight cards at once")),
    "first-of-six": (N_("First of six"), N_("Go out first at a table of six")),
    "trump-ace-finish": (N_("In style"), N_("Go out on the ace of trumps")),
    "pogony": (N_("Pogony"), N_("Finish on the lowest cards, which the fool must take")),
    "photo-finish": (N_("Photo finish"), N_("Play the last bout of a draw")),
    "beat-hard": (N_("Mind over machine"), N_("Beat the hard computer one to one")),
}


class OpenAchievements(CallbackData, prefix="feats"):
    page: PageNumber


def earned_line(_: Locale, name: str) -> Markup:
    title, task = WORDS[name]
    reward = change(_, ACHIEVEMENTS[name].coins, COIN)
    return dotted(spaced("🏅", bold(_(title))), _(task), reward)


def achievements_count(_: Locale, profile: Profile) -> str:
    return _("Achievements: {n} of {all}", n=len(profile.achievements), all=len(ACHIEVEMENTS))


def achievements_screen(_: Locale, profile: Profile, number: int) -> Screen:
    """List achievements: those closest to completion first, those already earned last."""

    def nearness(name: str) -> tuple[bool, float]:
        tally, goal, _coins = ACHIEVEMENTS[name]
        return name in profile.achievements, -min(1, profile.tallies.get(tally, 0) / goal)

    rest = sorted(ACHIEVEMENTS, key=nearness)[number * LISTED :]
    return Screen(
        paragraphs(
            bold("🏅 " + achievements_count(_, profile)),
            *(_entry(_, name, profile) for name in rest[:LISTED]),
        ),
        [
            pager(number, len(rest) > LISTED, lambda page: OpenAchievements(page=page)),
            [back(_, Page.PROFILE)],
        ],
    )


def _entry(_: Locale, name: str, profile: Profile) -> Markup:
    (title, task), (tally, goal, coins) = WORDS[name], ACHIEVEMENTS[name]
    if name in profile.achievements:
        return lines(spaced("✅", bold(_(title))), _(task))
    done = profile.tallies.get(tally, 0)
    way = spaced(progress_bar(done, goal, 5), f"{done}/{goal}") if goal > 1 else None
    return lines(dotted(bold(_(title)), amount(_, coins, COIN), way), _(task))
