"""The wording of notices about events."""

from collections.abc import Callable
from typing import TypeVar

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.events import night_notice_screens as night
from bot.chat.events import tournament_notice_screens as tournament
from bot.chat.events.screens import come_again, series_ended
from bot.chat.ui.screen import Screen
from bot.core.events import notices as kinds
from bot.core.events.pages import EventPage, EventPages
from bot.locales import Locale
from engine.table import EventKind

N = TypeVar("N", bound=kinds.EventNotice)
Draw = Callable[[Locale, EventPage, N], Screen]


def register(notices: NoticeSender, pages: EventPages) -> None:
    def words(kind: type[N], draw: Draw[N], at_night: Draw[N] | None = None) -> None:
        @notices.words(kind)
        async def wording(_: Locale, notice: N, reader: Reader) -> Screen:
            page = await pages.of(reader, notice.event_id)
            if at_night and page.event.kind is EventKind.NIGHT:
                return at_night(_, page, notice)
            return draw(_, page, notice)

    words(kinds.EventSoon, tournament.reminder, night.reminder)
    words(kinds.ComeAgain, come_again)
    words(kinds.SeriesEnded, series_ended)
    words(kinds.ShutOut, tournament.shut_out, night.shut_out)
    words(kinds.RollCall, night.roll_call)
    words(kinds.NotDealt, night.not_dealt)
    words(kinds.AwaitsCompany, night.awaits_company)
    words(kinds.NightOff, night.called_off)
    words(kinds.OpponentBusy, tournament.opponent_busy)
    words(kinds.Advanced, tournament.advanced)
    words(kinds.NoMatchLeft, tournament.no_match_left)
    words(kinds.Forfeited, tournament.forfeited)
    words(kinds.TournamentEnded, tournament.ending)

    @notices.words(kinds.MatchWaits)
    async def match_waits(_: Locale, notice: kinds.MatchWaits, reader: Reader) -> Screen:
        return tournament.match_waits(_)
