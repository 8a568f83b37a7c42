"""Achievements, and the progress towards each."""

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.ui.buttons import Page, PageNumber
from bot.chat.ui.keyboards import back, pager
from bot.chat.ui.screen import Screen
from bot.chat.ui.text import bold, dotted, lines, paragraphs, progress_bar, spaced
from bot.core.listing import page_of
from bot.core.standings.profiles import Profile, Progress
from bot.locales import Locale
from bot.wording.money import COIN, amount, change
from bot.wording.results import ACHIEVEMENT_WORDS
from engine.scoring.achievements import ACHIEVEMENTS

LISTED = 8


class OpenAchievements(CallbackData, prefix="feats"):
    page: PageNumber = 0


def earned_line(_: Locale, name: str) -> Markup:
    title, task = ACHIEVEMENT_WORDS[name]
    reward = change(_, ACHIEVEMENTS[name].coins, COIN)
    return dotted(spaced("🏅", bold(_(title))), _(task), reward)


def achievements_count(_: Locale, profile: Profile) -> str:
    return _("Achievements: {n} of {all}", n=len(profile.achievements), all=len(ACHIEVEMENTS))


def achievements_screen(_: Locale, profile: Profile, number: int) -> Screen:
    listed = page_of(profile.progress, number, LISTED)
    return Screen(
        paragraphs(
            bold("🏅 " + achievements_count(_, profile)),
            *(_entry(_, each) for each in listed.rows),
        ),
        [pager(listed, OpenAchievements()), [back(_, Page.PROFILE)]],
    )


def _entry(_: Locale, progress: Progress) -> Markup:
    name, earned, done, goal, coins = progress
    title, task = ACHIEVEMENT_WORDS[name]
    if earned:
        return lines(spaced("✅", bold(_(title))), _(task))
    way = spaced(progress_bar(done, goal, 5), f"{done}/{goal}") if goal > 1 else None
    return lines(dotted(bold(_(title)), amount(_, coins, COIN), way), _(task))
