"""/season: the current season and past ones."""

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.standings.board_screens import standings
from bot.chat.ui.badges import badged, place_sign
from bot.chat.ui.buttons import Page, PageNumber
from bot.chat.ui.keyboards import back, page_button, pager
from bot.chat.ui.screen import Button, Screen
from bot.chat.ui.text import bold, dotted, italic, lines, moment, paragraphs, progress_bar, spaced
from bot.core.standings.boards import PastSeason, SeasonPage
from bot.core.standings.seasons import PRIZES, TROPHIES
from bot.locales import Locale
from bot.wording.money import POINT, amount, balance
from bot.wording.names import names_of
from bot.wording.times import date, duration


class OpenSeason(CallbackData, prefix="season"):
    page: PageNumber = 0


class OpenPastSeasons(CallbackData, prefix="seasons"):
    pass


def season_screen(_: Locale, shown: SeasonPage, *, in_group: bool) -> Screen:
    season, page, now = shown
    text = paragraphs(
        lines(
            bold("📅 " + _("Season {n}", n=season.id)),
            time_to_go(_, season.starts_at, season.ends_at, now),
        ),
        standings(_, page, lambda score: amount(_, score, POINT)),
        None
        if page.own
        else italic(_("Everyone starts at zero. Win a game with a stake to score.")),
        _prizes(_),
    )
    past = Button("📚 " + _("Past seasons"), OpenPastSeasons())
    last_row = [
        page_button("🏆 " + _("Rating"), Page.RATING),
        back(_, Page.SEASON if in_group else Page.HOME),
    ]
    return Screen(text, [pager(page, OpenSeason()), [past], last_row])


def time_to_go(_: Locale, starts_at: int, ends_at: int, now: float) -> Markup:
    passed = progress_bar(int(now) - starts_at, ends_at - starts_at)
    return lines(
        spaced(passed, _("{time} left", time=duration(_, ends_at - now))),
        _("It ends {when}", when=moment(_, ends_at)),
    )


def past_seasons(_: Locale, past: tuple[PastSeason, ...]) -> Screen:
    names = names_of(_, {winner for entry in past for _place, winner in entry.winners})

    def podium(entry: PastSeason) -> Markup:
        season = entry.season
        dates = f"{date(_, season.starts_at)} – {date(_, season.ends_at - 1, 'yMMMd')}"
        return lines(
            dotted(bold(_("Season {n}", n=season.id)), dates),
            *(
                spaced(place_sign(place), badged(winner, names[winner.id]))
                for place, winner in entry.winners
            ),
        )

    return Screen(
        paragraphs(
            bold("📚 " + _("Past seasons")),
            *map(podium, past),
            None if past else _("No season has had a winner yet."),
        ),
        [[back(_, OpenSeason())]],
    )


def _prizes(_: Locale) -> Markup:
    return lines(
        bold("🎁 " + _("Prizes")),
        *(
            dotted(spaced(place_sign(place), balance(_, prize)), _("a trophy"))
            for place, prize in enumerate(PRIZES[:TROPHIES], 1)
        ),
        spaced(f"{TROPHIES + 1}–{len(PRIZES)}.", balance(_, PRIZES[-1])),
    )
