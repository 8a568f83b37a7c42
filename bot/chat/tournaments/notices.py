"""The wording of notices about tournaments."""

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.tournaments import screens
from bot.chat.ui.screen import Screen
from bot.core.tournaments.notices import (
    Forfeited,
    MatchWaits,
    ShutOut,
    TournamentEnded,
    TournamentSoon,
)
from bot.core.tournaments.tournaments import Tournaments
from bot.locales import Locale


def register(notices: NoticeSender, tournaments: Tournaments) -> None:
    @notices.words(TournamentSoon)
    async def soon(_: Locale, notice: TournamentSoon, reader: Reader) -> Screen:
        return screens.reminder(_, await tournaments.snapshot(notice.tournament_id))

    @notices.words(MatchWaits)
    async def match_waits(_: Locale, notice: MatchWaits, reader: Reader) -> Screen:
        return screens.match_waits(_)

    @notices.words(Forfeited)
    async def forfeited(_: Locale, notice: Forfeited, reader: Reader) -> Screen:
        return screens.forfeited(_)

    @notices.words(ShutOut)
    async def shut_out(_: Locale, notice: ShutOut, reader: Reader) -> Screen:
        return screens.shut_out(_, await tournaments.snapshot(notice.tournament_id), notice)

    @notices.words(TournamentEnded)
    async def ended(_: Locale, notice: TournamentEnded, reader: Reader) -> Screen:
        return screens.ending(_, await tournaments.snapshot(notice.tournament_id), notice)
