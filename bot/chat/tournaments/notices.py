"""The wording of notices about tournaments."""

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.tournaments import notice_screens as screens
from bot.chat.ui.screen import Screen
from bot.core.tournaments.notices import (
    Advanced,
    Forfeited,
    MatchWaits,
    NoMatchLeft,
    OpponentBusy,
    ShutOut,
    TournamentEnded,
    TournamentSoon,
)
from bot.core.tournaments.tournaments import Tournaments
from bot.locales import Locale
from engine.table import Tournament


def register(notices: NoticeSender, tournaments: Tournaments) -> None:
    async def tournament(tournament_id: int) -> Tournament:
        return (await tournaments.snapshot(tournament_id)).tournament

    @notices.words(TournamentSoon)
    async def soon(_: Locale, notice: TournamentSoon, reader: Reader) -> Screen:
        return screens.reminder(_, await tournaments.snapshot(notice.tournament_id))

    @notices.words(MatchWaits)
    async def match_waits(_: Locale, notice: MatchWaits, reader: Reader) -> Screen:
        return screens.match_waits(_)

    @notices.words(OpponentBusy)
    async def opponent_busy(_: Locale, notice: OpponentBusy, reader: Reader) -> Screen:
        snapshot = await tournaments.snapshot(notice.tournament_id)
        return screens.opponent_busy(_, snapshot, notice.opponent_id)

    @notices.words(Advanced)
    async def advanced(_: Locale, notice: Advanced, reader: Reader) -> Screen:
        return screens.advanced(_, await tournament(notice.tournament_id), notice)

    @notices.words(NoMatchLeft)
    async def no_match_left(_: Locale, notice: NoMatchLeft, reader: Reader) -> Screen:
        return screens.no_match_left(_, await tournament(notice.tournament_id))

    @notices.words(Forfeited)
    async def forfeited(_: Locale, notice: Forfeited, reader: Reader) -> Screen:
        return screens.forfeited(
            _, await tournament(notice.tournament_id) if notice.tournament_id else None
        )

    @notices.words(ShutOut)
    async def shut_out(_: Locale, notice: ShutOut, reader: Reader) -> Screen:
        return screens.shut_out(_, await tournament(notice.tournament_id), notice)

    @notices.words(TournamentEnded)
    async def ended(_: Locale, notice: TournamentEnded, reader: Reader) -> Screen:
        return screens.ending(_, await tournaments.snapshot(notice.tournament_id), notice, reader)
