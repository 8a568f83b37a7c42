"""The wording of a game's result and a season's prize."""

from dataclasses import replace

from bot.chat.coach.screens import lesson_end
from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.standings.result_screens import result_screen
from bot.chat.ui.screen import Screen
from bot.chat.ui.text import bold, lines
from bot.core.standings.archive import Archive
from bot.core.standings.notices import SeasonPrize
from bot.core.standings.seasons import TROPHIES
from bot.core.tables.notices import DayRanOut, GameEnded
from bot.locales import Locale
from bot.wording.money import gain
from engine.table import Kind


def register(notices: NoticeSender, archive: Archive) -> None:
    @notices.words(GameEnded, DayRanOut)
    async def result(_: Locale, notice: GameEnded, reader: Reader) -> Screen:
        summary = await archive.summary(notice.table_id)
        if summary.snapshot.table.kind is Kind.LESSON:
            return lesson_end(_, summary)
        return replace(result_screen(_, summary, reader), can_wait=summary.snapshot.table.over_days)

    @notices.words(SeasonPrize)
    async def prize(_: Locale, notice: SeasonPrize, reader: Reader) -> Screen:
        place = notice.place
        over = _("Season {n} is over, and your place is {place}!", n=notice.season_id, place=place)
        trophy = _("A trophy is on your /profile, and a theme and a frame are yours in the /shop.")
        return Screen(
            lines(bold(f"🏆 {over}"), gain(_, notice.prize), trophy if place <= TROPHIES else None)
        )
