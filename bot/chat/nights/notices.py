"""The wording of notices about game nights."""

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.nights import notice_screens as screens
from bot.chat.ui.screen import Screen
from bot.core.nights.nights import Nights
from bot.core.nights.notices import AwaitsCompany, NightOff, NightSoon, NotDealt, RollCall
from bot.locales import Locale


def register(notices: NoticeSender, nights: Nights) -> None:
    @notices.words(NightSoon)
    async def soon(_: Locale, notice: NightSoon, reader: Reader) -> Screen:
        return screens.reminder(_, await nights.snapshot(notice.night_id))

    @notices.words(RollCall)
    async def roll_call(_: Locale, notice: RollCall, reader: Reader) -> Screen:
        return screens.roll_call(_, await nights.snapshot(notice.night_id), put_off=notice.put_off)

    @notices.words(NotDealt)
    async def not_dealt(_: Locale, notice: NotDealt, reader: Reader) -> Screen:
        return screens.not_dealt(_, await nights.snapshot(notice.night_id), notice.absence)

    @notices.words(AwaitsCompany)
    async def awaits_company(_: Locale, notice: AwaitsCompany, reader: Reader) -> Screen:
        return screens.awaits_company(_, await nights.snapshot(notice.night_id))

    @notices.words(NightOff)
    async def off(_: Locale, notice: NightOff, reader: Reader) -> Screen:
        snapshot = await nights.snapshot(notice.night_id)
        return screens.called_off(_, snapshot, missed=notice.missed, in_group=reader.chat.in_group)
